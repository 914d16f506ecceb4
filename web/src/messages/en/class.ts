export { default } from "fluent-class:en";
