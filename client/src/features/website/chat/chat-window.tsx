import { X } from 'lucide-react';
import { type ReactNode, type RefObject, useEffect, useRef, useSyncExternalStore } from 'react';
import { firm } from '#common/firm/current';
import { useOnline } from '../../../lib/connection';
import { toast } from '../../../ui/site/toast';
import { chatApi } from './chat-api';
import { ChatMachine } from './chat-machine';
import classes from './chat-window.module.css';
import { ContactUs } from './contact-us';
import { Conversation } from './conversation';
import { StartForm } from './start-form';
import { useVisibleArea } from './use-visible-area';

export const chat = new ChatMachine(chatApi, toast);

addEventListener('pagehide', () => chat.close());

const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export function ChatWindow({ opener }: { opener: RefObject<HTMLElement | null> }): ReactNode {
  const state = useSyncExternalStore(chat.state.subscribe, chat.state.get);
  const { phase, open, secondsLeft } = state;
  const panel = useRef<HTMLDialogElement>(null);
  const online = useOnline();
  const visibleArea = useVisibleArea();

  useEffect(() => {
    // A chat that closes by itself must not take the cursor from a form that the visitor has moved on to.
    const hasFocus = (): boolean =>
      document.activeElement === document.body || Boolean(panel.current?.contains(document.activeElement));
    if (!open) return void (hasFocus() && opener.current?.focus());
    const onKey = ({ key }: KeyboardEvent): void => void (key === 'Escape' && hasFocus() && chat.close());
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [open, opener]);

  if (phase === 'idle') return null;
  const isForm = phase === 'form' || phase === 'starting';
  const isConversation = !isForm && phase !== 'unavailable';
  return (
    <dialog
      open
      ref={panel}
      className={classes.window}
      style={visibleArea}
      aria-labelledby="chat-title"
      data-chat-open={open || undefined}
    >
      <div className={classes.bar}>
        <div>
          <h2 id="chat-title">Ask {firm.shortName}</h2>
          <p>Automated assistant</p>
        </div>
        {isConversation && (
          <span className={classes.timer} role="timer" aria-label="Time left" data-low={secondsLeft <= 60 || undefined}>
            {minutesAndSeconds(secondsLeft)}
          </span>
        )}
        <button type="button" aria-label="Close chat" onClick={() => chat.close()}>
          <X size={20} />
        </button>
      </div>
      <output className={classes.status}>
        {!online && `You’re offline. The chat needs a connection, or you can call ${firm.phone.display}.`}
        {online &&
          isConversation &&
          secondsLeft <= 60 &&
          phase !== 'ended' &&
          'Less than a minute is left in this chat.'}
      </output>
      {phase === 'unavailable' && <ContactUs onLeave={() => chat.close()} />}
      {isForm && open && <StartForm chat={chat} state={state} online={online} />}
      {isConversation && <Conversation chat={chat} state={state} online={online} />}
    </dialog>
  );
}
