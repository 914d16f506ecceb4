import { Scripted } from "../class/lesson.ts";
import { test } from "./fixtures.ts";

test("a teacher's page, the projector's, and a pupil's word tiles", async ({ server, webkit }) => {
  await webkit.tap("Play with a class", "Animals", "Open the class");
  await webkit.offers("Start the lesson");
  const code = await webkit.run<string>(`return location.hash.split("/")[1]`);
  for (const name of ["Ana", "Wolfeschlegelsteinhausen", ""])
    await Scripted.join(server, code, name);
  await webkit.tap("Start the lesson");
  await webkit.read("h2", "Round 1");
  await webkit.inspect("the teacher's page");
  await webkit.visit(`${code}/screen`);
  await webkit.read("li", "3 pupils");
  await webkit.inspect("the projector");

  const opened = await fetch(`${server.localUrl}api/classes`, { method: "POST" });
  await webkit.visit((await opened.json()).code);
  await webkit.tap("Join", "Word tiles", "Hat", "Are", "they");
  await webkit.inspect("a sentence strip");
});
