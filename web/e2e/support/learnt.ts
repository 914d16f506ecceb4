/** Runs in the page. Most tests are of players who have had the guided rounds. */
export const SKIP_GUIDES = `try {
  for (const game of ["fearz", "whos-who"]) localStorage.setItem("guesswork:learnt:guide-" + game, "yes");
} catch {}`;
