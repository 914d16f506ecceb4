export { default } from "fluent-room:pt";
