import check from "glyph:check-bold";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useMessages } from "../messages/index.ts";
import { Button } from "../ui/Button.tsx";
import type { Profile } from "../ui/player.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { ProfileFields } from "./ProfileFields.tsx";

type Props = {
  initial: Profile;
  taken: readonly string[];
  /** Gives whether the room accepted it. */
  save: (profile: Profile) => Promise<boolean>;
  onClose: () => void;
};

export function ProfileSheet({ initial, taken, save, onClose }: Props): JSX.Element {
  const { app } = useMessages();
  const [profile, setProfile] = useState<Profile>({ name: initial.name, avatar: initial.avatar });

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (await save(profile)) onClose();
  }

  return (
    <Sheet title={app.profile.title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <ProfileFields profile={profile} taken={taken} onChange={setProfile} />
        <Button type="submit" tone="mint" glyph={check}>
          {app.done}
        </Button>
      </form>
    </Sheet>
  );
}
