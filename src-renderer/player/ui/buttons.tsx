import { Volume2, VolumeX, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { useGame, useSaved, useWords } from '../context.ts';
import { useShortcuts } from './use-keys.ts';

interface Props extends Omit<ComponentProps<'button'>, 'onClick'> {
  onPress: () => void;
}

/** A button that plays the click sound. */
export function Pressable({ onPress, ...rest }: Props): ReactElement {
  const { speaker } = useGame();
  const onClick = (): void => {
    speaker.play({ event: 'button' });
    onPress();
  };
  return <button type="button" onClick={onClick} {...rest} />;
}

export function Button({
  icon: Icon,
  primary,
  children,
  ...rest
}: Props & { icon: LucideIcon; primary?: boolean }): ReactElement {
  return (
    <Pressable className={primary ? 'button primary' : 'button'} {...rest}>
      <Icon />
      {children}
    </Pressable>
  );
}

export function RoundButton({
  icon: Icon,
  label,
  ...rest
}: Props & { icon: LucideIcon; label: string }): ReactElement {
  return (
    <Pressable className="button round" aria-label={label} title={label} {...rest}>
      <Icon />
    </Pressable>
  );
}

/** Each screen has one, and M presses it. */
export function MuteButton(): ReactElement {
  const { say } = useWords();
  const { saves, speaker } = useGame();
  const { muted } = useSaved();
  const toggle = (): void => {
    saves.toggleMute();
    speaker.wake();
  };
  useShortcuts({ m: toggle });
  return (
    <RoundButton
      icon={muted ? VolumeX : Volume2}
      label={say('menu.mute')}
      aria-pressed={muted}
      onPress={toggle}
    />
  );
}
