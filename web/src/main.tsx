// First, so that components' styles come after these and can override them.
import "./ui/base.css";
import { render } from "preact";
import { App } from "./App.tsx";

const root = document.getElementById("app");
if (root) render(<App />, root);
