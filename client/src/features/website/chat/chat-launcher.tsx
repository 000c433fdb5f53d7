import { MessageSquare } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useSettings } from '../../../lib/settings';
import { toast } from '../../../ui/site/toast';
import classes from './chat-launcher.module.css';
import type * as Window from './chat-window';

/** All of the chat that a page loads. The window and its logic come at the first click. */
export function ChatLauncher(): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  const [loaded, setLoaded] = useState<typeof Window | 'loading' | null>(null);
  if (!useSettings().features.chat) return null;

  async function open(): Promise<void> {
    setLoaded(loaded ?? 'loading');
    try {
      const code = await import('./chat-window');
      code.chat.open();
      setLoaded(code);
    } catch {
      setLoaded(null);
      toast({ title: 'Connection Error', message: 'Unable to reach the assistant. Please try again.', tone: 'error' });
    }
  }

  return (
    <aside className={classes.chat} aria-label="Chat">
      <button
        ref={button}
        type="button"
        className={classes.launcher}
        aria-haspopup="dialog"
        aria-busy={loaded === 'loading'}
        onClick={open}
      >
        {!loaded && <span className={classes.teaser}>Got a question?</span>}
        <MessageSquare size={24} />
        <span className="visually-hidden"> Open chat</span>
      </button>
      {loaded && loaded !== 'loading' && <loaded.ChatWindow opener={button} />}
    </aside>
  );
}
