import type { TypedDocumentNode } from '@apollo/client';
import { Button, PasswordInput, TextInput } from '@mantine/core';
import { schemaResolver, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import * as z from 'zod';
import { newPassword } from '#common/validation/account';
import { email, requiredLine } from '#common/validation/fields';
import type { InviteeQuery, SecondFactorInput, NewSessionFragment } from '../../../gql/graphql';
import { untilAnswered } from '../../../lib/apollo/until-answered';
import { attempt, type Failure } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { PORTAL } from '../../../lib/portal-paths';
import { beginSession } from '../../../lib/session/session';
import { CHANGED_PASSWORD_FIELD, EMAIL_FIELD, NEW_PASSWORD_FIELD } from '../../../ui/portal/fields';
import { Form } from '../../../ui/portal/form';
import { Loaded } from '../../../ui/portal/loaded';
import { Notice } from '../../../ui/portal/notice';
import { FieldRow } from '../../../ui/portal/panel';
import { useTwoStepPrompt } from '../../../ui/portal/two-step-prompt';

export type PasswordValues = Record<'token' | 'email' | 'code' | 'firstName' | 'lastName' | 'password', string>;

interface SetPasswordFormProps {
  holderQuery: TypedDocumentNode<InviteeQuery, { token: string }>;
  /** What to do about a link that no longer works. */
  remedy: ReactNode;
  /** An invitation asks for a name, and its account cannot have two-step sign-in yet. */
  isInvitation?: boolean;
  button: string;
  redeem: (
    values: PasswordValues & { secondFactor?: SecondFactorInput },
    operationId: string,
  ) => Promise<NewSessionFragment>;
}

interface FieldsProps extends SetPasswordFormProps {
  token: string;
  holder?: InviteeQuery['holder'];
}

function Fields({ token, holder, isInvitation, button, redeem }: FieldsProps): ReactNode {
  const navigate = useNavigate();
  // At a reset only the server knows how short the password may be.
  const password = isInvitation ? newPassword() : z.string().min(1, 'Choose a password.');
  const rules = z.object({ ...(!token && { email, code: requiredLine('The code', 40) }), password });
  const known = { email: holder?.email ?? '', firstName: holder?.firstName ?? '', lastName: holder?.lastName ?? '' };
  const form = useForm<PasswordValues>({
    initialValues: { ...known, token, code: '', password: '' },
    validate: schemaResolver(rules, { sync: true }),
  });

  async function save(values: PasswordValues): Promise<Failure | void> {
    // A name that was left as shown is not sent, since the firm may have corrected it since.
    const typed = (name: 'firstName' | 'lastName'): string => (values[name] === known[name] ? '' : values[name]);
    const changed = { ...values, firstName: typed('firstName'), lastName: typed('lastName') };
    // The link is spent by a try whose reply is lost, so only a repeat of that try can get in.
    const send = (): Promise<NewSessionFragment> => untilAnswered(changed, (id) => redeem(changed, id));
    const outcome = await attempt(() => beginSession(send));
    if (!outcome.ok) return outcome;
    await navigate(PORTAL, { replace: true });
  }

  const { submit, step } = useTwoStepPrompt(save);
  if (step) return step;
  return (
    <Form form={form} onSubmit={submit}>
      <TextInput
        {...EMAIL_FIELD}
        label="Email"
        autoComplete="username"
        readOnly={Boolean(token)}
        {...form.getInputProps('email')}
      />
      {!token && (
        <TextInput
          label="Code"
          description="The ten characters in the email."
          autoComplete="one-time-code"
          autoCapitalize="characters"
          spellCheck={false}
          {...form.getInputProps('code')}
        />
      )}
      {isInvitation && (
        <FieldRow>
          <TextInput label="First name" autoComplete="given-name" {...form.getInputProps('firstName')} />
          <TextInput label="Last name" autoComplete="family-name" {...form.getInputProps('lastName')} />
        </FieldRow>
      )}
      <PasswordInput
        {...(isInvitation ? NEW_PASSWORD_FIELD : CHANGED_PASSWORD_FIELD)}
        label="New password"
        {...form.getInputProps('password')}
      />
      <Button type="submit" loading={form.submitting}>
        {button}
      </Button>
    </Form>
  );
}

/** Sets a password, by the token in a mailed link or else by the code beside it. Only submitting spends either. */
export function SetPasswordForm(props: SetPasswordFormProps): ReactNode {
  const token = new URLSearchParams(useLocation().hash.slice(1)).get('token') ?? '';
  const query = useLiveQuery(props.holderQuery, { token }, { skip: !token });
  if (!token) return <Fields {...props} token="" />;
  return (
    <Loaded query={query} what="your link">
      {({ holder }) =>
        holder ? (
          <Fields key={`${token} ${holder.email}`} {...props} token={token} holder={holder} />
        ) : (
          <Notice tone="error" title="This link has expired or has already been used">
            {props.remedy}
          </Notice>
        )
      }
    </Loaded>
  );
}
