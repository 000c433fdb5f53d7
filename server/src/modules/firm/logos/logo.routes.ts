import { Router } from 'express';
import { adminRoute, refuse } from '../../../routes/guards';
import type { LogoService } from './logo.service';

export function logoRoutes(logos: LogoService): Router {
  const send = adminRoute(async (_viewer, { params }, response) => {
    const logo = await logos.find(String(params.id));
    if (!logo) return refuse(response, 404, 'Logo not found');
    const { mediaType, image } = await logos.picture(logo);
    // An image never changes, and the preview asks for it each time that it is redrawn.
    response.set('cache-control', 'private, max-age=3600').type(mediaType).send(image);
  });
  return Router().get('/files/logos/:id', send);
}
