export const whosWho = {};
