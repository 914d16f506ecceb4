export { default } from "fluent-class:uk";
