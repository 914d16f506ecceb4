import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { classes, type Tone } from "../classes.ts";
import { Icon } from "../Icon.tsx";
import "./button.css";

type Look = {
  tone?: Tone;
  /** 44, 52 or 68 px high. */
  size?: "small" | "medium" | "large";
  /** A `glyph:` import, before the text. */
  glyph?: string;
  /** A colour picture, before the text. */
  picture?: string;
  class?: string;
  children?: ComponentChildren;
};

type Native = Omit<ComponentProps<"button">, keyof Look> & {
  /** A stray tap here would cost something, so `taps/` ignores a second tap on it for longer. */
  harmful?: boolean;
};

function look({ tone = "plain", size = "medium", class: extra }: Look): string {
  return classes("pressable button", `tone-${tone}`, `button-${size}`, extra);
}

function Content({ glyph, picture, children }: Look): JSX.Element {
  return (
    <>
      {glyph && <Icon glyph={glyph} />}
      {picture && <img class="button-picture inked" src={picture} alt="" />}
      {children !== undefined && <span>{children}</span>}
    </>
  );
}

export function Button(props: Look & Native): JSX.Element {
  const { tone, size, glyph, picture, class: extra, children, harmful, ...native } = props;
  return (
    <button
      type="button"
      {...native}
      data-harmful={harmful || undefined}
      class={look({ tone, size, class: extra })}
    >
      <Content glyph={glyph} picture={picture}>
        {children}
      </Content>
    </button>
  );
}

/** A link that looks like a button. */
export function LinkButton(props: Look & { href: string }): JSX.Element {
  return (
    <a href={props.href} class={look(props)}>
      <Content {...props} />
    </a>
  );
}

type IconButtonProps = Native & {
  glyph: string;
  /** The accessible name. */
  label: string;
  tone?: Tone;
  /** Without outline or shadow, for bars and corners. */
  flat?: boolean;
  class?: string;
};

export function IconButton(props: IconButtonProps): JSX.Element {
  const { glyph, label, tone = "plain", flat, class: extra, harmful, ...native } = props;
  return (
    <button
      type="button"
      {...native}
      data-harmful={harmful || undefined}
      aria-label={label}
      title={label}
      class={classes("icon-button", !flat && `pressable tone-${tone}`, extra)}
    >
      <Icon glyph={glyph} />
    </button>
  );
}
