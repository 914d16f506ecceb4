import words from "fluent-first:it";
import { catalogue } from "../catalogue.ts";

export default catalogue(words);
