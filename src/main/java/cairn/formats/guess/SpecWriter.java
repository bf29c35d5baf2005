package cairn.formats.guess;

import static cairn.formats.guess.Declarations.quoted;
import static cairn.formats.guess.VariableStats.fields;

import cairn.api.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes a guessed spec in Java, from {@link InputStats}: its variables and its {@code input} method. */
final class SpecWriter {
    private static final Pattern RULE = Pattern.compile("in[.](require|number)|Trait[.](?!FROM_ZERO)");

    private final InputStats stats;

    private final Declarations declarations;
    private final List<String> statements = new ArrayList<>();

    SpecWriter(InputStats stats, Map<String, Range> probed) {
        this.stats = stats;

        this.declarations = new Declarations(stats, probed);
    }

    String write() {

        stats.layout.blocks().forEach(this::writeBlock);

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

    private void writeBlock(LineBlock block) {
        List<VariableStats> variables = stats.variables(block);
        Optional<GraphStats.Guess> graph = stats.graph(block);
        if (graph.isPresent()) {
            writeGraph(declarations.declareGraph(graph.get(), java(block.count())), variables);
        } else if (block.form() == LineBlock.Form.TAGGED) {
            writeTagged(block, variables);
        } else if (block.form() == LineBlock.Form.ROWS || block.isList()) {
            int width = block.width();
            List<String> body = readLine(variables.subList(0, width), block.form() == LineBlock.Form.LISTS_BELOW);
            String length = block.isList() ? variables.get(width - 1).field() : java(block.rowLength());
            variables.stream().skip(width).forEach(element -> body.addAll(readSequence(element, length, true)));
            repeat(block.count(), body);
        } else {
            writeLines(block, variables);
        }
    }

    private void writeLines(LineBlock block, List<VariableStats> variables) {
        VariableStats first = variables.get(0);
        Optional<VariableStats> width = first.lengthVariable().filter(any -> !first.tokens.isTag());
        if (variables.size() == 1 && block.form() == LineBlock.Form.LINES && width.isPresent()) {
            declarations.declareGrid(first, java(block.count()), width.get().field());
            statements.add("in.grid(" + first.field() + ");");
        } else if (variables.size() == 1 && !block.count().equals(LengthFormula.ONE)) {
            statements.addAll(readSequence(first, java(block.count()), false));
        } else {
            List<String> body = readLine(variables, true);
            body.addAll(block.form() == LineBlock.Form.LINES ? distinctnessRules(block, variables) : List.of());
            repeat(block.count(), body);
        }
    }

    private List<String> distinctnessRules(LineBlock block, List<VariableStats> variables) {
        List<String> rules = variables.stream()
                .filter(variable -> variable.isDistinct() && !variable.tokens.isTag())
                .map(variable -> requireDistinct(variable.field()))
                .toList();
        return rules.isEmpty() && !stats.hasRepeatedLine(block) ? List.of(requireDistinct(fields(variables))) : rules;
    }

    private static String requireDistinct(String fields) {
        return "in.requireDistinct(" + fields + ");";
    }

    /** Declares the variables of a line, and returns the statements that read them. */
    private List<String> readLine(List<VariableStats> variables, boolean endsLine) {
        List<String> code = new ArrayList<>();
        List<String> requirements = new ArrayList<>();
        boolean isOneCall = !variables.isEmpty();
        for (VariableStats variable : variables) {
            RelativeBounds bounds = declarations.declare(variable, List.of());
            bounds.compareWithPreviousLine();
            isOneCall &= !bounds.isComputed();
            code.add(bounds.readStatement());
            requirements.addAll(bounds.requirements());
        }
        if (isOneCall) {
            code = new ArrayList<>(List.of((endsLine ? "in.line(" : "in.read(") + fields(variables) + ");"));
        } else if (endsLine) {
            code.add("in.endLine();");
        }
        code.addAll(requirements);
        return code;
    }

    /** Declares the element of a row or a column, and returns the statements that read all the elements. */
    private List<String> readSequence(VariableStats element, String length, boolean isRow) {
        RelativeBounds bounds = declarations.declare(element, List.of());
        TokenStats tokens = element.tokens;
        boolean hasTraits = !tokens.isTag() && element.minusPrevious.getCount() > 0 && !tokens.hasSpace();
        String traits = (hasTraits && element.isDistinct() ? ", Trait.DISTINCT" : "")
                + (hasTraits && tokens.isInteger() && element.minusPrevious.getMin() >= 0 ? ", Trait.SORTED" : "");
        if (bounds.requirements().isEmpty() && (!bounds.isComputed() || !traits.isEmpty())) {
            return List.of((isRow ? "in.row(" : "in.column(") + element.field() + ", " + length + traits + ");");
        }
        List<String> body = new ArrayList<>(List.of(bounds.readStatement()));
        body.addAll(bounds.requirements());
        body.addAll(element.isDistinct() ? List.of(requireDistinct(element.field())) : List.of());
        body.addAll(isRow ? List.of() : List.of("in.endLine();"));
        // The loop may be nested in one over lines, which already uses i.
        String loop = loop(length, body).replaceAll("\\bi\\b", "j");
        return isRow ? List.of(loop, "in.endLine();") : List.of(loop);
    }

    private void repeat(LengthFormula count, List<String> body) {
        statements.addAll(count.equals(LengthFormula.ONE) ? body : List.of(loop(java(count), body)));
    }

    private static String loop(String count, List<String> body) {
        return body.size() == 1 && body.get(0).startsWith("in.line(")
                ? body.get(0).replace("in.line(", "in.lines(" + count + ", ")
                : "in.repeat(" + count + ", i -> {\n" + String.join("\n", body).indent(4) + "});";
    }

    private void writeTagged(LineBlock block, List<VariableStats> variables) {
        VariableStats tag = variables.get(0);
        declarations.declare(tag, List.of());
        List<String> body = new ArrayList<>(List.of("switch (in.tag(" + tag.field() + ")) {"));
        for (String word : tag.tokens.tagWords()) {
            List<VariableStats> operands =
                    variables.stream().filter(each -> each.tag.equals(word)).toList();
            List<String> reads = readLine(operands, true);
            body.add("    case " + quoted(word) + " -> "
                    + (reads.size() == 1 ? reads.get(0) : "{ " + String.join(" ", reads) + " }"));
        }
        body.add("}");
        repeat(block.count(), body);
    }

    /** {@code variables} are an edge's two endpoints, and then its weights. */
    private void writeGraph(String field, List<VariableStats> variables) {
        List<VariableStats> weights = variables.subList(2, variables.size());
        weights.forEach(weight -> declarations.declare(weight, variables.subList(0, 2)));
        statements.add("in.edges(" + field + (weights.isEmpty() ? "" : ", " + fields(weights)) + ");");
    }
}
