import { wordsOf } from "./owner-words.js";

export const t = wordsOf("photo");
