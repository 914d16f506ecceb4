export { default } from "fluent-class:pt";
