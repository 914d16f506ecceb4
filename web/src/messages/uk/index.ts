import words from "fluent-first:uk";
import { catalogue } from "../catalogue.ts";

export default catalogue(words);
