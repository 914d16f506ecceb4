export { default } from "fluent-class:fr";
