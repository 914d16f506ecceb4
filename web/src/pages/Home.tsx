import key from "emoji:key";
import school from "emoji:school";
import calendar from "emoji:spiral-calendar";
import info from "glyph:info-bold";
import play from "glyph:play-fill";
import type { ComponentChildren, JSX } from "preact";
import { BOXES, KINDS } from "../games/boxes.ts";
import { useMessages } from "../messages/index.ts";
import { Title } from "../shell/Page.tsx";
import { SettingsButton } from "../shell/Settings.tsx";
import { LinkButton } from "../ui/controls/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import type { Kind } from "../wire/generated.ts";
import "./home.css";

const LETTER_TONES = ["coral", "sun", "mint", "sky", "grape", "pink"];

function Logo({ name }: { name: string }): JSX.Element {
  return (
    <div class="logo" aria-hidden="true">
      {[...name].map((letter, at) => (
        <span
          key={at}
          class={`tone-${LETTER_TONES[at % LETTER_TONES.length]}`}
          style={{ "--at": at }}
        >
          {letter}
        </span>
      ))}
    </div>
  );
}

function GameLink({ kind }: { kind: Kind }): JSX.Element {
  const { name, players } = useMessages().app.games[kind];
  const { tone, Lid } = BOXES[kind];
  return (
    <a href={`#/${kind}`} class={`box pressable tone-${tone}`}>
      <span class="box-cover">
        <Lid />
      </span>
      <span class="box-label">
        <strong>{name}</strong> <span>{players}</span>
        <span class="box-play">
          <Icon glyph={play} />
        </span>
      </span>
    </a>
  );
}

type Props = { aboveGames?: ComponentChildren; footer?: ComponentChildren };

export function Home({ aboveGames, footer }: Props): JSX.Element {
  const { app } = useMessages();
  return (
    <main class="page home">
      <header>
        <Title text={app.name} class="visually-hidden" />
        <Logo name={app.name} />
      </header>
      {aboveGames}
      <div class="home-boxes">
        {KINDS.map((kind) => (
          <GameLink key={kind} kind={kind} />
        ))}
      </div>
      <nav class="home-more home-ways">
        <LinkButton href="#/daily" tone="mint" picture={calendar}>
          {app.where.modes.daily.name}
        </LinkButton>
        <LinkButton href="#/class" tone="grape" picture={school}>
          {app.playClass}
        </LinkButton>
        <LinkButton href="#/join" tone="sun" picture={key}>
          {app.joinGame}
        </LinkButton>
        <SettingsButton />
        <a href="#/about" class="icon-button pressable tone-plain" aria-label={app.about.title}>
          <Icon glyph={info} />
        </a>
      </nav>
      {footer}
    </main>
  );
}
