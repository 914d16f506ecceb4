export { default } from "fluent-room:uk";
