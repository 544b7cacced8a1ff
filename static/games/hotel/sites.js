// How a site is named and coloured, on the board and off it.

import { h } from "../../js/console/dom.js";
import { sayPlural } from "../../js/say.js";

export const siteColour = (site) => `--site: var(--site-${site})`;
export const siteOf = (view, site) => view.sites[site - 1];
export const siteMark = (site) => h("span.site-mark", { style: siteColour(site) });
export const buildingsName = (n) => sayPlural("{n} building", "{n} buildings", n);
export const starsOf = ({ stars, stars_stand_in: standIn }) => "★".repeat(stars) + (standIn ? "?" : "");
