import words from "fluent-first:pt";
import { catalogue } from "../catalogue.ts";

export default catalogue(words);
