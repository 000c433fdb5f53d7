import { Router } from 'express';
import type { PictureService } from './picture.service';

const HEADERS = {
  'cache-control': 'public, max-age=31536000, immutable',
  // Webmail shows the logo from its own origin.
  'cross-origin-resource-policy': 'cross-origin',
};

export function pictureRoutes(pictures: PictureService): Router {
  return Router().get('/pictures/:id', async ({ params }, response) => {
    const picture = await pictures.find(params.id);
    if (picture) response.set(HEADERS).type(picture.mediaType).send(picture.image);
    else response.status(404).type('text').send('Not found');
  });
}
