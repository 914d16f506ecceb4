export { default } from "fluent-room:it";
