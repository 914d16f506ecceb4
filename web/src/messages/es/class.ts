export { default } from "fluent-class:es";
