// Finds the features that a script uses and an old browser lacks. TypeScript says whose member a
// name is, so that an array's `at` is told from a field of that name.

import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";
import { elementProblems } from "./markup.mjs";
import { checkStyles } from "./styles.mjs";
import { featureAt, lack } from "./support.mjs";

const TAKE_A_SELECTOR = ["closest", "matches", "querySelector", "querySelectorAll"];
const REGEXP_FEATURES = [
  [/\(\?<[=!]/, "javascript.regular_expressions.lookbehind_assertion"],
  [/\(\?[ims-]+:/, "javascript.regular_expressions.modifier"],
  [/\/[a-z]*d[a-z]*$/, "javascript.builtins.RegExp.hasIndices"],
  [/\/[a-z]*v[a-z]*$/, "javascript.builtins.RegExp.unicodeSets"],
];

const isBuiltIn = (symbol) =>
  symbol?.declarations.some(({ path }) => /[/\\]lib\.[\w.]+\.d\.ts$/.test(path));

/** TypeScript's name for an interface, as MDN has it. */
const ownerName = (name) =>
  name.replace(/^Readonly|Constructor$/g, "").replace(/^(Big)?(Ui|I|Floa).*Array$/, "TypedArray");

class Script {
  constructor(checker) {
    this.checker = checker;
  }

  /** The names of a type and of all that it extends. */
  lineage(type) {
    if (!type) return [];
    if (type.isUnionType() || type.isIntersectionType()) {
      return type.getTypes().flatMap((each) => this.lineage(each));
    }
    const apparent = this.checker.getApparentType(type);
    const declared = apparent.isTypeReference() ? apparent.getTarget() : apparent;
    const bases = declared.isClassOrInterface() ? (declared.getBaseTypes() ?? []) : [];
    return [declared.getSymbol()?.name ?? "", ...bases.flatMap((each) => this.lineage(each))];
  }

  /** The nearest owner for which MDN lists the member decides. */
  member(receiver, name, declaredIn = "") {
    const owners = [...this.lineage(this.checker.getTypeAtLocation(receiver)), declaredIn];
    const paths = owners
      .map(ownerName)
      .flatMap((owner) => [`api.${owner}.${name}`, `javascript.builtins.${owner}.${name}`]);
    const own = [
      `api.${receiver.text}.${name}_static`,
      `javascript.builtins.${receiver.text}.${name}`,
    ];
    const global = receiver.text === "window" ? [`api.${name}`] : [];
    return lack([...own, ...paths, ...global].find(featureAt) ?? "");
  }

  global(name) {
    const paths = [`api.Window.${name}`, `api.${name}`, `javascript.builtins.${name}`];
    return lack(paths.find(featureAt) ?? "");
  }

  call({ expression, arguments: [first, second] }) {
    if (first?.kind !== SyntaxKind.StringLiteral) return [];
    const name = (expression.name ?? expression).text;
    if (name === "h" || name === "createElement") {
      const attributes = second?.properties?.map((each) => each.name?.text) ?? [];
      return elementProblems(first.text.split(".")[0], attributes);
    }
    if (TAKE_A_SELECTOR.includes(name)) {
      return checkStyles(first.text, "selectorList").map(({ problem }) => problem);
    }
    if (name !== "addEventListener") return [];
    const event = `${first.text}_event`;
    return [expression.name ? this.member(expression.expression, event) : this.global(event)];
  }

  problems(node) {
    const { parent } = node;
    switch (node.kind) {
      case SyntaxKind.Identifier: {
        if (parent.kind === SyntaxKind.TypeReference) return [];
        const isMember =
          parent.kind === SyntaxKind.PropertyAccessExpression && parent.name === node;
        const symbol = this.checker.getSymbolAtLocation(node);
        if (!isBuiltIn(symbol)) return [];
        if (!isMember) return [this.global(node.text)];
        return [this.member(parent.expression, node.text, symbol.getParent()?.name)];
      }
      case SyntaxKind.BindingElement:
        if (parent.kind !== SyntaxKind.ObjectBindingPattern) return [];
        return [this.member(parent, (node.propertyName ?? node.name).text)];
      case SyntaxKind.CallExpression:
        return this.call(node);
      case SyntaxKind.RegularExpressionLiteral:
        return REGEXP_FEATURES.map(([sign, path]) => sign.test(node.text) && lack(path));
      case SyntaxKind.ClassStaticBlockDeclaration:
        return [lack("javascript.classes.static.initialization_blocks")];
      case SyntaxKind.PrivateIdentifier:
        return [parent.left === node && lack("javascript.classes.private_class_fields_in")];
      case SyntaxKind.ImportAttributes:
        return [lack("javascript.statements.import.import_attributes")];
      default:
        return [];
    }
  }
}

/** Gives a map from each of `files` to its `{line, problem}`s. `config` is a tsconfig.json. */
export function checkScripts(files, config) {
  const api = new API();
  try {
    const { options, fileNames } = api.parseConfigFile(config);
    const program = api.createProgram([...new Set([...fileNames, ...files])], options);
    const script = new Script(program.getProject().checker);
    return new Map(
      files.map((file) => {
        const source = program.getSourceFile(file);
        const found = [];
        const visit = (node) => {
          for (const problem of script.problems(node).filter(Boolean)) {
            const line = source.text.slice(0, node.getStart()).split("\n").length;
            found.push({ line, problem });
          }
          node.forEachChild(visit);
        };
        source.forEachChild(visit);
        return [file, found];
      }),
    );
  } finally {
    api.close();
  }
}
