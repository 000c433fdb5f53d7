import type { ReactNode } from 'react';
import { InvoiceForm } from '../../features/billing/form/invoice-form';
import { InvoiceRecords } from '../../features/billing/records/invoice-records';
import { sendAttachment } from '../../features/documents/send-directly';
import { checkPicked } from '../../features/documents/sending/check-picked';
import { LogoArea } from '../../features/firm/logos/logo-area';
import { logoSrc, useLogoChoice } from '../../features/firm/logos/use-logo-choice';
import { Panels } from '../../ui/portal/panel';

const uploader = { check: checkPicked, send: sendAttachment };

export function InvoicesScreen(): ReactNode {
  const choice = useLogoChoice();
  const logo = choice.logo && { ...choice.logo, src: logoSrc(choice.logo) };
  return (
    <Panels>
      <InvoiceForm logo={logo} logoArea={<LogoArea choice={choice} />} uploader={uploader} />
      <InvoiceRecords />
    </Panels>
  );
}
