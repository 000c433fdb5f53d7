import type { ReactNode } from 'react';
import { firm } from '#common/firm/current';
import { ContactForm } from '../../features/website/contact/contact-form';
import { ContactPage } from '../../features/website/contact/contact-page';
import { faqs } from '../../features/website/contact/faqs';
import { useConsent } from '../../lib/consent';
import { Seo } from '../../lib/seo/seo';

const faqData = {
  '@type': 'FAQPage',
  mainEntity: faqs.map(({ question, answer }) => ({
    '@type': 'Question',
    name: question,
    acceptedAnswer: { '@type': 'Answer', text: answer },
  })),
};

export function Page(): ReactNode {
  return (
    <>
      <Seo
        path="/contact"
        title="Contact Us"
        description={`Send a message, call ${firm.phone.display} or arrange a free 15-minute appointment about your bookkeeping, accounting or tax.`}
        structuredData={[faqData]}
      />
      <ContactPage form={<ContactForm />} consented={useConsent() === 'accepted'} />
    </>
  );
}
