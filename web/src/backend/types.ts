import type {
  Address,
  ClassReport,
  ClassSettings,
  DeckCover,
  DeckEdit,
  DeckImport,
  DeckReport,
  Draft,
  ImportChoices,
  Kind,
  Opened,
  PrintWarning,
  SavedDeck,
  Standing,
} from "../wire/generated.ts";
import type { Lookup, Network } from "../wire/socket-keeper.ts";
import type { Outcome } from "./outcome.ts";

/** Those that a room is opened with. The rest take their defaults. */
export type RoomOptions = { mode: string; day?: number; easy?: boolean };

export type ExportFormat = "zip" | "csv";

type KitRequest = {
  game: Kind;
  paper: "a4" | "letter";
  lowInk: boolean;
  /** For one side of the paper. */
  fold: boolean;
  /** How far the backs are moved, as `RIGHT,DOWN` in millimetres. */
  offset: string;
  /** In place of the cards, the sheet that shows which offset a printer needs. */
  testPage: boolean;
  language: string;
  /** Only the cards that players hold while a tablet does the rest. */
  tablet: boolean;
  /** The owner's key of a deck to print in place of the built-in one. */
  deck?: string;
  /** Or else a ready deck, as `builtin:NAME`. */
  ready?: string;
};

export type Kit = { file: Blob; warnings: PrintWarning[] };

/** A PDF that the browser downloads from a link, or one that the page must ask for and save. */
type KitSource = { href: string } | { make: () => Promise<Outcome<Kit>> };

/** Only a server has classes. A `token` is the teacher's, except for `network`. */
export type Classes = {
  create: (deck: string | undefined, settings: Partial<ClassSettings>) => Promise<Outcome<Opened>>;
  /** A new class with the same deck and settings. */
  again: (code: string, token: string) => Promise<Outcome<Opened>>;
  report: (code: string, token: string) => Promise<Outcome<ClassReport>>;
  network: Backend["play"]["network"];
};

/**
 * All that the screens need from whatever runs the rooms and keeps the decks. No promise rejects.
 * The parts are divided by the screens that load them: the first page has `rooms` and `covers`.
 */
export type Backend = {
  /** Whether the rooms and decks are on this device, where no other can reach them. */
  isLocal: boolean;
  rooms: {
    /** `deck` is either of a deck's keys, or `builtin:NAME`. */
    create: (game: Kind, options: RoomOptions, deck?: string) => Promise<Outcome<Opened>>;
    /** With a `token` that the room admits, it does not count as trying a code. */
    find: (code: string, token: string | null) => Promise<Lookup>;
    /** Never counts as trying a code. Null if there is no answer. */
    status: (code: string, token: string) => Promise<Standing | null>;
    /** Where other devices can reach these rooms. Empty if that is not known. */
    addresses: () => Promise<Address[]>;
  };

  /** For a device that is in a room. A null is any failure. */
  play: {
    network: (code: string, token: () => string | null) => Network;
    /** The record of a won match. `match` counts those that the room has started. */
    record: (code: string, match: number, token: string | null) => Promise<Blob | null>;
    /** A photo of the room's pack, or a picture of the library. */
    photo: (code: string, token: string, picture: string) => Promise<Blob | null>;
  };

  /** What it takes to choose a deck. */
  covers: {
    /** Whether users may make decks here. */
    mayCreate: () => Promise<boolean>;
    /** `key` is either of a deck's keys. */
    get: (key: string) => Promise<Outcome<DeckCover>>;
  };

  /** What it takes to edit a deck. `key` is its owner's. */
  decks: {
    create: () => Promise<Outcome<SavedDeck>>;
    get: (key: string) => Promise<Outcome<SavedDeck>>;
    save: (key: string, edit: DeckEdit) => Promise<Outcome<SavedDeck>>;
    delete: (key: string) => Promise<Outcome<true>>;
    /** Makes or withdraws the key with which others may play. */
    share: (key: string, on: boolean) => Promise<Outcome<SavedDeck>>;
    /** Gives the name by which the deck may then use the photo. */
    addPhoto: (key: string, photo: Blob) => Promise<Outcome<{ picture: string }>>;
    /** A null is any failure. */
    photo: (key: string, picture: string) => Promise<Blob | null>;
    /** Reads a file and adds its photos, but saves no draft. A `preview` of a table only shows it. */
    importFile: (
      key: string,
      file: Blob,
      choices: ImportChoices,
      preview: boolean,
    ) => Promise<Outcome<DeckImport>>;
    /** Only a local backend takes `unsaved`, a draft that it had no space for, in place of its own. */
    exportFile: (key: string, format: ExportFormat, unsaved?: Draft) => Promise<Outcome<Blob>>;
    /** How well the saved deck plays. */
    report: (key: string) => Promise<Outcome<DeckReport>>;
  };

  /** Null where the rooms are local. */
  classes: Classes | null;

  kits: { source: (kit: KitRequest) => KitSource };
};
