import { Button, Checkbox, Group, Input, PasswordInput, Radio, Textarea, TextInput } from '@mantine/core';
import { schemaResolver, useForm, type UseFormReturnType } from '@mantine/form';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { type Drawing, signingLimits } from '#common/signing';
import { foldForSearch } from '#common/text';
import { declineSchema, signatureSchema } from '#common/validation/signing';
import type { Failure } from '../../lib/apollo/use-action';
import { useOnline } from '../../lib/connection';
import { passkeyObstacle, provePasskey } from '../../lib/passkeys';
import { Form } from '../../ui/portal/form';
import { Notice } from '../../ui/portal/notice';
import { Panel } from '../../ui/portal/panel';
import { SignaturePad } from './signature-pad';
import classes from './signing.module.css';

export interface Signature {
  typedName: string;
  consent: boolean;
  /** Null when the typed name is the signature. */
  drawing: Drawing | null;
}

export interface Proof {
  password?: string;
  passkey?: string;
}

type Reason = { reason: string };

export const REASON_FORM = { initialValues: { reason: '' }, validate: schemaResolver(declineSchema, { sync: true }) };

interface SignFormProps {
  signer: { name: string; consent: string };
  /** The login's address, if they confirm with its password or passkey. */
  email?: string;
  /** The document has been put before them. */
  isShown: boolean;
  reason: UseFormReturnType<Reason>;
  onSign: (signature: Signature, proof: Proof) => Promise<Failure | void>;
  onDecline: (reason: Reason) => Promise<Failure | void>;
}

const wordsIn = (name: string): string[] => foldForSearch(name).match(/\p{L}+/gu) ?? [];

/** A middle name more or less is the same name. */
export function isOtherName(typed: string, named: string): boolean {
  const [given, wanted] = [wordsIn(typed), wordsIn(named)];
  return (
    given.length > 0 && !named.includes('@') && ![wanted[0], wanted.at(-1)].every((word) => given.includes(word ?? ''))
  );
}

function DeclineForm({
  reason,
  onDecline,
  onBack,
}: Pick<SignFormProps, 'reason' | 'onDecline'> & { onBack: () => void }): ReactNode {
  const focus = useEffectEvent(() => reason.getInputNode('reason')?.focus());
  useEffect(() => focus(), []);
  return (
    <Panel title="Decline to Sign" description="Nobody else can then sign this copy. We will be in touch.">
      <Form form={reason} onSubmit={onDecline}>
        <Textarea
          label="What is wrong?"
          required
          withAsterisk={false}
          rows={3}
          maxLength={signingLimits.reasonLength}
          {...reason.getInputProps('reason')}
        />
        <Group gap={8}>
          <Button type="submit" color="error" loading={reason.submitting}>
            Decline
          </Button>
          <Button variant="outline" onClick={onBack}>
            Back to Signing
          </Button>
        </Group>
      </Form>
    </Panel>
  );
}

export function SignForm({ signer, email, isShown, reason, onSign, onDecline }: SignFormProps): ReactNode {
  const online = useOnline();
  const [declining, setDeclining] = useState(Boolean(reason.values.reason));
  const [byPasskey, setByPasskey] = useState(false);
  const [triedEarly, setTriedEarly] = useState(false);
  const form = useForm<Signature & { password: string }>({
    initialValues: { typedName: '', consent: false, drawing: null, password: '' },
    validate: schemaResolver(signatureSchema, { sync: true }),
  });
  const { typedName, drawing } = form.values;

  async function sign({ password, ...signature }: typeof form.values): Promise<Failure | void> {
    if (!isShown) return setTriedEarly(true);
    if (!byPasskey) return onSign(signature, email ? { password } : {});
    const proof = await provePasskey();
    return proof.ok ? onSign(signature, { passkey: proof.payload }) : proof;
  }

  if (declining) return <DeclineForm reason={reason} onDecline={onDecline} onBack={() => setDeclining(false)} />;
  return (
    <Panel title="Your Signature" description={`Only ${signer.name} may sign here.`}>
      <Form form={form} onSubmit={sign}>
        <TextInput
          label="Your full name"
          required
          withAsterisk={false}
          maw={480}
          autoComplete={email ? 'name' : 'off'}
          maxLength={signingLimits.nameLength}
          {...form.getInputProps('typedName')}
        />
        {form.values.consent && isOtherName(typedName, signer.name) && (
          <Notice tone="waiting">This document asks for {signer.name}. If that is not you, do not sign it.</Notice>
        )}
        <Radio.Group
          label="Sign by"
          value={drawing ? 'draw' : 'type'}
          onChange={(way) => form.setFieldValue('drawing', way === 'draw' ? [] : null)}
        >
          <Group gap="8px 28px" py={10}>
            <Radio value="type" label="Typing" />
            <Radio value="draw" label="Drawing" />
          </Group>
        </Radio.Group>
        {drawing ? (
          <Input.Wrapper error={form.errors.drawing} errorProps={{ role: 'alert' }}>
            <SignaturePad value={drawing} onChange={(next) => form.setFieldValue('drawing', next)} />
          </Input.Wrapper>
        ) : (
          <p className={classes.typed} aria-hidden="true">
            {typedName || <small>Your name appears here as you type it</small>}
          </p>
        )}
        <Checkbox size="md" label={signer.consent} {...form.getInputProps('consent', { type: 'checkbox' })} />
        {email && !byPasskey && (
          <>
            <input hidden readOnly autoComplete="username" value={email} />
            <PasswordInput
              label="Your password"
              description="It confirms that this is you."
              required
              withAsterisk={false}
              maw={480}
              autoComplete="current-password"
              {...form.getInputProps('password')}
            />
          </>
        )}
        {triedEarly && !isShown && (
          <Notice tone="error">The document has not opened yet. Read it first, or download it.</Notice>
        )}
        {!online && <Notice tone="waiting">Signing needs a connection. Nothing is signed until you have one.</Notice>}
        <Group gap={8}>
          <Button type="submit" loading={form.submitting}>
            {byPasskey ? 'Sign with a Passkey' : 'Sign'}
          </Button>
          {email && !passkeyObstacle() && (
            <Button variant="outline" onClick={() => setByPasskey(!byPasskey)}>
              {byPasskey ? 'Use a Password' : 'Use a Passkey'}
            </Button>
          )}
          <Button variant="subtle" onClick={() => setDeclining(true)}>
            Decline to Sign
          </Button>
        </Group>
      </Form>
    </Panel>
  );
}
