export { default } from "fluent-class:de";
