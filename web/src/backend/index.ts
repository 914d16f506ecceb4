// The one place that names the implementation of `Backend`: `imports` in package.json chooses it
// for each build. It is a namespace and not an object, so that the bundler puts each part in the
// chunk that uses it, and the first page stays light. Destructuring it would undo that.
export * as backend from "#backend";
