export const fearz = {};
