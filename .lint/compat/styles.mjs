// Finds the features that a style sheet uses and an old browser lacks.

import { parse, walk } from "css-tree";
import { data, lack } from "./support.mjs";

const UNIT_FAMILIES = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];
const FUNCTION_FAMILIES = ["", ...Object.keys(data.css.types).map((name) => `${name}.`)];

/** The paths in MDN's data of the features that one node uses. */
function featuresOf(node, property, rule) {
  const name = typeof node.name === "string" ? node.name.toLowerCase() : "";
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${name}`];
    case "Feature":
      return [`css.at-rules.media.${name.replace(/^(min|max)-/, "")}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${name}`];
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "Rule":
      return rule ? ["css.selectors.nesting"] : [];
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    case "Dimension": {
      const family = UNIT_FAMILIES.find(([start]) => start.test(node.unit));
      return [`css.types.length.${family?.[1] ?? node.unit}`];
    }
    case "Function":
      return FUNCTION_FAMILIES.map((family) => `css.types.${family}${name}`);
    case "Identifier":
      return property ? [`css.properties.${property}.${name}`] : [];
    default:
      return [];
  }
}

/** The prefixes with which a block declares this property. */
function prefixesOf(property, block) {
  const names = block.children.toArray().map((each) => each.property);
  return ["", "-webkit-"].filter((prefix) => names.includes(prefix + property));
}

/** A browser skips a value that it does not know, and keeps the one just before. */
function hasFallback(declaration, block) {
  const all = block.children.toArray();
  const before = all[all.indexOf(declaration) - 1];
  return before?.property === declaration.property && !declaration.property.startsWith("--");
}

/** Gives `{line, problem}`s. `context` is "stylesheet" or "selectorList". */
export function checkStyles(text, context = "stylesheet") {
  const found = [];
  const note = (line, problem) => problem && found.push({ line, problem });
  const tree = parse(text, {
    context,
    positions: true,
    parseCustomProperty: true,
    onParseError: (error) => note(error.line, `cannot be checked: ${error.message}`),
  });
  walk(tree, function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const line = node.loc?.start.line;
    const isDescriptor = this.atrule?.name === "font-face";
    const declaration = node.type === "Declaration" ? node : this.declaration;
    const property = declaration?.property.replace(/^-webkit-/, "");
    const prefixes = declaration && this.block ? prefixesOf(property, this.block) : [""];
    if (node.type === "Declaration") {
      if (hasFallback(node, this.block)) return walk.skip;
      const path = isDescriptor ? "css.at-rules.font-face" : "css.properties";
      note(line, lack(`${path}.${property}`, prefixes));
    }
    for (const path of featuresOf(node, !isDescriptor && property, this.rule)) {
      note(line, lack(path, ["", ...prefixes]));
    }
  });
  return found;
}
