import { ArrowUp } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { chatLimits } from '#common/chat/rules';
import type { ChatMachine, ChatState } from './chat-machine';
import classes from './conversation.module.css';
import { LinkedText } from './linked-text';

interface Props {
  chat: ChatMachine;
  state: ChatState;
  online: boolean;
}

export function Conversation({ chat, state: { phase, messages }, online }: Props): ReactNode {
  const [draft, setDraft] = useState('');
  const log = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const suggestions = messages.at(-1)?.suggestions ?? [];
  const canSend = phase === 'talking' && online;

  useEffect(() => input.current?.focus(), []);
  useEffect(() => {
    // To the top of the latest question, so that a long answer is read from its start.
    const asked = [...(log.current?.querySelectorAll<HTMLElement>('[data-from="user"]') ?? [])].at(-1);
    if (messages.length > 1)
      log.current?.scrollTo({ top: phase === 'talking' ? asked?.offsetTop : log.current.scrollHeight });
  }, [messages.length, phase]);

  async function send(text: string): Promise<void> {
    input.current?.focus();
    if (!canSend) return;
    // Tapping a suggestion leaves a half-typed question where it is.
    if (text === draft) setDraft('');
    if (!(await chat.send(text))) setDraft((typedSince) => typedSince || text);
  }

  return (
    <>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so the keyboard must reach it. */}
      <div ref={log} className={classes.log} role="log" aria-label="Conversation" tabIndex={0}>
        {messages.map(({ type, text }, at) => (
          <p key={at} className={classes.message} data-from={type}>
            <span className="visually-hidden">{type === 'user' ? 'You: ' : 'Assistant: '}</span>
            <LinkedText text={text} />
          </p>
        ))}
        {phase === 'waiting' && <p className={classes.waiting}>Looking that up…</p>}
      </div>
      {suggestions.length > 0 && (
        <fieldset className={classes.suggestions} aria-label="Suggested questions">
          {suggestions.map((question) => (
            <button key={question} type="button" disabled={!canSend} onClick={() => send(question)}>
              {question}
            </button>
          ))}
        </fieldset>
      )}
      <form
        className={classes.composer}
        onSubmit={(event) => {
          event.preventDefault();
          void send(draft);
        }}
      >
        <input
          ref={input}
          aria-label="Your message"
          placeholder={phase === 'ended' ? 'Session ended' : 'Type your question'}
          value={phase === 'ended' ? '' : draft}
          maxLength={chatLimits.messageLength}
          disabled={phase === 'ended'}
          autoComplete="off"
          enterKeyHint="send"
          onChange={(event) => setDraft(event.target.value)}
        />
        <button type="submit" aria-label="Send" disabled={!canSend || !draft.trim()}>
          <ArrowUp size={20} />
        </button>
        <p>Automated answers. Our team receives the transcript.</p>
      </form>
    </>
  );
}
