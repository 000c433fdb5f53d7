import type { ReactNode } from 'react';
import { BillingDesk } from '../../features/billing/billing-desk';
import { Composer } from '../../features/billing/form/composer';
import { useSource } from '../../features/billing/form/source';
import { sendAttachment } from '../../features/documents/send-directly';
import { checkPicked } from '../../features/documents/sending/check-picked';
import { LogoArea } from '../../features/firm/logos/logo-area';
import { logoSrc, useLogoChoice } from '../../features/firm/logos/use-logo-choice';
import { Panels } from '../../ui/portal/panel';

const uploader = { check: checkPicked, send: sendAttachment };

export function InvoicesScreen(): ReactNode {
  const choice = useLogoChoice();
  const logo = choice.logo && { ...choice.logo, src: logoSrc(choice.logo) };
  const source = useSource();
  return (
    <Panels>
      {source && (
        <Composer
          key={source.key}
          source={source}
          logo={logo}
          logoArea={<LogoArea choice={choice} />}
          uploader={uploader}
        />
      )}
      <BillingDesk composing={Boolean(source)} />
    </Panels>
  );
}
