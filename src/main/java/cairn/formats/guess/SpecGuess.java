package cairn.formats.guess;

import static cairn.formats.guess.Declarations.quoted;
import static cairn.formats.guess.VariableStats.fields;

import cairn.api.Range;
import cairn.formats.guess.LineBlock.Form;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A spec guessed from input files, as Java source: the likeliest layout that reads them all, and every rule that they all obey. */
public final class SpecGuess {
    private static final Pattern RULE = Pattern.compile("in[.](require|number)|Trait[.](?!FROM_ZERO)");

    private final InputStats stats;
    private final Declarations declarations;

    private SpecGuess(InputStats stats, Map<String, Range> probed) {
        this.stats = stats;
        this.declarations = new Declarations(stats, probed);
    }

    /** Empty unless one layout fits all the inputs. {@code misfits} receives each file that refutes an attempt. */
    public static Optional<SpecGuess> of(List<DataFile> inputs, Consumer<DataFile> misfits) {
        return LayoutSearch.fit(inputs, misfits).filter(InputStats::isUsable).map(all -> new SpecGuess(all, Map.of()));
    }

    /** The spec's variables and {@code input} method, in Java. {@code probed} overrides ranges by variable name. */
    public String toJava(Map<String, Range> probed) {
        return new SpecGuess(stats, probed).write();
    }

    private String write() {
        List<String> statements = Lists.flatMap(stats.layout.blocks(), block -> readBlock(block, java(block.count())));
        return markRules(declarations.finish()).indent(4) + "\n    protected void input(Input in) {\n"
                + markRules(statements).indent(8) + "    }\n";
    }

    /** Comments each guessed rule for review, since a wrong one keeps the tests from ever having a case that breaks it. */
    private static String markRules(List<String> code) {
        return code.stream()
                .flatMap(String::lines)
                .map(line -> RULE.matcher(line).find() && !line.contains("; // ") ? line + " // a guessed rule" : line)
                .collect(Collectors.joining("\n"));
    }

    private String java(LengthFormula length) {
        return length.toJava(index -> stats.scalar(index).field());
    }

    /** Declares a block's variables, and returns the statements that read its {@code count} lines. */
    private List<String> readBlock(LineBlock block, String count) {
        List<VariableStats> variables = stats.variables(block);
        VariableStats first = variables.get(0);
        Optional<GraphStats.Guess> graph = stats.graph(block);
        Optional<VariableStats> width = first.lengthVariable().filter(any -> !first.tokens.isTag());
        boolean isOneLine = block.count().equals(LengthFormula.ONE);
        boolean isColumn = variables.size() == 1 && (block.form() == Form.LINES || block.form() == Form.TEXT);
        if (graph.isPresent()) {
            String edges = declarations.declareGraph(graph.get(), count);
            List<VariableStats> weights = variables.subList(2, variables.size());
            weights.forEach(weight -> declarations.declare(weight, variables.subList(0, 2)));
            return List.of("in.edges(" + edges + (weights.isEmpty() ? "" : ", " + fields(weights)) + ");");
        } else if (isColumn && block.form() == Form.LINES && width.isPresent()) {
            declarations.declareGrid(first, count, width.get().field());
            return List.of("in.grid(" + first.field() + ");");
        } else if (isColumn && !isOneLine) {
            return readSequence(first, count, false);
        }
        List<String> line = switch (block.form()) {
            case SCALARS, TEXT -> readVariables(variables, true);
            case LINES -> readDistinctLine(block, variables);
            case ROWS, LISTS, LISTS_BELOW -> readRow(block, variables);
            case TAGGED -> readTaggedLine(first, variables);
        };
        return isOneLine ? line : List.of(loop(count, line));
    }

    /** Reads a line, and requires that each column, or else the whole line, is distinct if it always was. */
    private List<String> readDistinctLine(LineBlock block, List<VariableStats> variables) {
        List<String> code = readVariables(variables, true);
        List<VariableStats> distinct = Lists.filter(variables, each -> each.isDistinct() && !each.tokens.isTag());
        List<String> rules = Lists.map(distinct, variable -> requireDistinct(variable.field()));
        boolean areLinesDistinct = rules.isEmpty() && !stats.hasRepeatedLine(block);
        code.addAll(areLinesDistinct ? List.of(requireDistinct(fields(variables))) : rules);
        return code;
    }

    private static String requireDistinct(String fields) {
        return "in.requireDistinct(" + fields + ");";
    }

    private List<String> readRow(LineBlock block, List<VariableStats> variables) {
        int width = block.width();
        List<String> code = readVariables(variables.subList(0, width), block.form() == Form.LISTS_BELOW);
        String length = block.isList() ? variables.get(width - 1).field() : java(block.rowLength());
        variables.stream().skip(width).forEach(element -> code.addAll(readSequence(element, length, true)));
        return code;
    }

    /** Declares consecutive variables of a line, and returns the statements that read them. */
    private List<String> readVariables(List<VariableStats> variables, boolean endsLine) {
        List<RelativeBounds> bounds = Lists.map(variables, variable -> declarations.declare(variable, List.of()));
        bounds.forEach(RelativeBounds::compareWithPreviousLine);
        List<String> code = new ArrayList<>();
        if (!variables.isEmpty() && bounds.stream().noneMatch(RelativeBounds::isComputed)) {
            code.add((endsLine ? "in.line(" : "in.read(") + fields(variables) + ");");
        } else {
            bounds.forEach(each -> code.add(each.readStatement()));
            code.addAll(endsLine ? List.of("in.endLine();") : List.of());
        }
        bounds.forEach(each -> code.addAll(each.requirements));
        return code;
    }

    /** Declares the element of a row or a column, and returns the statements that read all the elements. */
    private List<String> readSequence(VariableStats element, String length, boolean isRow) {
        RelativeBounds bounds = declarations.declare(element, List.of());
        TokenStats tokens = element.tokens;
        boolean hasTraits = !tokens.isTag() && element.minusPrevious.getCount() > 0 && !tokens.hasSpace();
        String traits = (hasTraits && element.isDistinct() ? ", Trait.DISTINCT" : "")
                + (hasTraits && tokens.isInteger() && element.minusPrevious.getMin() >= 0 ? ", Trait.SORTED" : "");
        if (bounds.requirements.isEmpty() && (!bounds.isComputed() || !traits.isEmpty())) {
            return List.of((isRow ? "in.row(" : "in.column(") + element.field() + ", " + length + traits + ");");
        }
        List<String> body = new ArrayList<>(List.of(bounds.readStatement()));
        body.addAll(bounds.requirements);
        body.addAll(element.isDistinct() ? List.of(requireDistinct(element.field())) : List.of());
        body.addAll(isRow ? List.of() : List.of("in.endLine();"));
        // The loop may be nested in one over lines, which already uses i.
        String loop = loop(length, body).replaceAll("\\bi\\b", "j");
        return isRow ? List.of(loop, "in.endLine();") : List.of(loop);
    }

    private static String loop(String count, List<String> body) {
        return body.size() == 1 && body.get(0).startsWith("in.line(")
                ? body.get(0).replace("in.line(", "in.lines(" + count + ", ")
                : "in.repeat(" + count + ", i -> {\n" + String.join("\n", body).indent(4) + "});";
    }

    private List<String> readTaggedLine(VariableStats tag, List<VariableStats> variables) {
        declarations.declare(tag, List.of());
        List<String> code = new ArrayList<>(List.of("switch (in.tag(" + tag.field() + ")) {"));
        for (String word : tag.tokens.tagWords()) {
            List<String> reads = readVariables(Lists.filter(variables, each -> each.tag.equals(word)), true);
            String action = reads.size() == 1 ? reads.get(0) : "{ " + String.join(" ", reads) + " }";
            code.add("    case " + quoted(word) + " -> " + action);
        }
        code.add("}");
        return code;
    }
}
