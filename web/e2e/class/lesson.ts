import { expect, type Page } from "@playwright/test";
import { WebSocket } from "ws";
import type { ClassCommand, ClassView, WhosWhoView } from "../../src/wire/generated.ts";
import { button, roomCode } from "../support/rooms.ts";
import type { Server } from "../support/server.ts";

export const LAPTOP = { viewport: { width: 1280, height: 800 } };

/** A pupil, or the teacher, who speaks only the documented protocol. */
export class Scripted {
  class!: ClassView<unknown>;
  view!: WhosWhoView;
  #socket: WebSocket;
  #ids = Math.floor(Math.random() * 2 ** 40);
  #replies = new Map<number, (refusal: unknown) => void>();

  constructor(server: Server, code: string, token?: string) {
    this.#socket = new WebSocket(
      `${server.localUrl.replace("http", "ws")}api/classes/${code}/socket`,
    );
    this.#socket.onopen = () => this.#socket.send(JSON.stringify({ type: "hello", token }));
    this.#socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.class = message.class ?? this.class;
      this.view = message.view ?? this.view;
      this.#replies.get(message.id)?.(message.refusal);
    };
  }

  static async join(server: Server, code: string, name: string): Promise<Scripted> {
    const pupil = new Scripted(server, code);
    await pupil.send({ type: "join", name });
    return pupil;
  }

  async send(command: ClassCommand): Promise<void> {
    await expect.poll(() => this.class, { intervals: [10] }).toBeDefined();
    const id = this.#ids++;
    this.#socket.send(JSON.stringify({ id, ...command }));
    expect(await new Promise((resolve) => this.#replies.set(id, resolve))).toBeNull();
  }

  play(move: object): Promise<void> {
    const { turn, round } = this.view;
    return this.send({
      type: "play",
      table: this.class.table?.id ?? 0,
      move: { turn, round, ...move },
    });
  }

  get isOnTurn(): boolean {
    return this.view.active === this.class.table?.seat;
  }

  leave(): void {
    this.#socket.close();
  }
}

/** From the first page to the teacher's. Gives the code. */
export async function openClass(teacher: Page, deck?: string): Promise<string> {
  await teacher.getByRole("link", { name: "Play with a class" }).click();
  if (deck) await button(teacher, deck).click();
  await button(teacher, "Open the class").click();
  await expect(button(teacher, "Start the lesson")).toBeVisible();
  return roomCode(teacher);
}

export async function joinClass(page: Page, name: string): Promise<void> {
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await button(page, "Join").click();
  await expect(button(page, "Menu")).toBeVisible();
}

export async function choose(page: Page, name: string): Promise<void> {
  const control = page
    .getByRole("radio", { name, exact: true })
    .or(page.getByRole("switch", { name }));
  await control.click();
  await expect(control).toBeChecked();
}
