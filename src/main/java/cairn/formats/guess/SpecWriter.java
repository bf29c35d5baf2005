package cairn.formats.guess;

import cairn.api.Framing;
import cairn.api.Range;
import cairn.support.message.Phrases;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes what a survey has found as the variables and the {@code input} of a spec. */
final class SpecWriter {
    private static final Pattern RULE = Pattern.compile("in[.](require|number)|Trait[.](?!FROM_ZERO)");

    private final Survey survey;
    private final Declarations declarations;
    private final List<String> statements = new ArrayList<>();
    private final Set<Seen> counts = new HashSet<>();
    private final Set<Set<Seen>> sides = new HashSet<>();
    private final Set<String> names = new HashSet<>();

    private SpecWriter(Survey survey, Map<String, Range> probed) {
        this.survey = survey;
        this.declarations = new Declarations(probed);
    }

    static String java(Survey survey, Map<String, Range> probed) {
        SpecWriter writer = new SpecWriter(survey, probed);
        survey.layout.blocks().forEach(writer::findCounts);
        writer.frame();
        survey.layout.blocks().forEach(writer::write);
        survey.totals.forEach(writer::total);
        return marked(writer.declarations.lines()).indent(4) + "\n    protected void input(Input in) {\n"
                + marked(writer.statements).indent(8) + "    }\n";
    }

    /** A rule that is false keeps the tests from ever holding what breaks it, so the reader is shown each one. */
    private static String marked(List<String> code) {
        return code.stream()
                .flatMap(String::lines)
                .map(line -> RULE.matcher(line).find() && !line.contains("; // ") ? line + " // a guessed rule" : line)
                .collect(Collectors.joining("\n"));
    }

    private void findCounts(Block block) {
        Stream.of(block.count(), block.length())
                .flatMap(length -> Stream.of(length.a(), length.b()))
                .filter(number -> number >= 0)
                .forEach(number -> counts.add(survey.lone.get(number)));
        survey.of(block)
                .forEach(seen ->
                        Declarations.lengthOf(seen).filter(any -> !seen.isTag()).ifPresent(counts::add));
        if (block.form().name().startsWith("LISTS")) {
            counts.add(survey.of(block).get(block.width() - 1));
        }
        Optional<Seen> width = block.length().isPlain()
                ? Optional.of(survey.lone.get(block.length().a()))
                : Declarations.lengthOf(survey.of(block).get(0));
        width.filter(any -> block.count().isPlain())
                .ifPresent(across -> sides.add(
                        Set.copyOf(List.of(survey.lone.get(block.count().a()), across))));
        GraphGuess.of(survey, block).ifPresent(graph -> counts.add(graph.vertices()));
    }

    private void frame() {
        FileLayout layout = survey.layout;
        Range cases = declarations.range("T", 1, survey.mostCases);
        if (layout.framing() != Framing.ONE_CASE) {
            String call = layout.framing() == Framing.COUNTED
                    ? "cases("
                    : layout.closingLine().isEmpty()
                            ? "casesUntilEnd("
                            : "casesUntil(" + Declarations.quoted(layout.closingLine()) + ", ";
            declarations.add(
                    "T",
                    call + Declarations.number(cases.max()) + ")",
                    declarations.comment("T", cases, 1, survey.mostCases));
        }
    }

    private String fresh(String letters) {
        String name = Stream.concat(
                        Stream.of(letters.split("")),
                        IntStream.iterate(2, i -> i + 1).mapToObj(i -> letters.substring(0, 1) + i))
                .filter(each -> !names.contains(each))
                .findFirst()
                .orElseThrow();
        names.add(name);
        return name;
    }

    private Bounding declare(Seen seen) {
        seen.name = fresh(
                counts.contains(seen)
                        ? "nmkqp"
                        : !seen.isReal ? "swz" : seen.block.form() == Block.Form.LONE ? "xyhg" : "abcdef");
        Bounding bounding = new Bounding(seen);
        declarations.declare(seen, counts.contains(seen), bounding);
        return bounding;
    }

    private String java(Length length) {
        return length.java(number -> survey.lone.get(number).field());
    }

    private void write(Block block) {
        List<Seen> all = survey.of(block);
        Optional<GraphGuess> graph = GraphGuess.of(survey, block);
        if (graph.isPresent()) {
            writeGraph(block, graph.get());
        } else if (block.form() == Block.Form.TAGGED) {
            writeTagged(block);
        } else if (block.form() == Block.Form.LINES
                || block.form() == Block.Form.LONE
                || block.form() == Block.Form.TEXT) {
            writeLines(block, all);
        } else {
            List<String> own = reading(all.subList(0, block.width()), block.form() == Block.Form.LISTS_BELOW);
            String length = block.form() == Block.Form.ROWS
                    ? java(block.length())
                    : all.get(block.width() - 1).field();
            repeat(
                    block.count(),
                    Stream.concat(
                                    own.stream(),
                                    all.stream().skip(block.width()).flatMap(seen -> row(seen, length, "row")))
                            .toList());
        }
    }

    private void writeLines(Block block, List<Seen> all) {
        Seen first = all.get(0);
        Optional<Seen> width = Declarations.lengthOf(first).filter(any -> !first.isTag() && !first.letters.get(' '));
        if (all.size() == 1 && block.form() == Block.Form.LINES && width.isPresent()) {
            BitSet once = (BitSet) first.once.clone();
            String lone = once.equals(first.letters)
                    ? ""
                    : once.stream().mapToObj(Character::toString).collect(Collectors.joining());
            first.name = fresh("gs");
            declarations.add(
                    first.field(),
                    "grid(" + Declarations.quoted(first.name) + ", "
                            + Declarations.quoted(Declarations.alphabet(first.letters)) + ", " + java(block.count())
                            + ", " + width.get().field() + (lone.isEmpty() ? "" : ", " + Declarations.quoted(lone))
                            + ")",
                    "");
            statements.add("in.grid(" + first.field() + ");");

        } else if (all.size() == 1 && !block.count().equals(Length.ONE)) {
            row(first, java(block.count()), "column").forEach(statements::add);
        } else {
            List<String> body = new ArrayList<>(reading(all, true));
            if (block.form() == Block.Form.LINES) {
                body.addAll(rulesAcrossLines(block, all));
            }
            repeat(block.count(), body);
        }
    }

    private List<String> rulesAcrossLines(Block block, List<Seen> all) {
        List<String> rules = all.stream()
                .filter(seen -> seen.isDistinct && !seen.isTag())
                .map(seen -> "in.requireDistinct(" + seen.field() + ");")
                .toList();
        return !rules.isEmpty() || survey.repeating.contains(block)
                ? rules
                : List.of("in.requireDistinct(" + fields(all) + ");");
    }

    private static String fields(List<Seen> all) {
        return all.stream().map(Seen::field).collect(Collectors.joining(", "));
    }

    /** Declares the values of a line, and returns the statements that read them. */
    private List<String> reading(List<Seen> all, boolean endsLine) {
        List<String> reads = new ArrayList<>();
        List<String> rules = new ArrayList<>();
        for (Seen seen : all) {
            Bounding bounding = declare(seen);
            if (seen.block.form() == Block.Form.LINES
                    && seen.isNumber()
                    && seen.count > 1
                    && seen.toPrevious.least >= 0
                    && seen.toPrevious.greatest > 0) {
                bounding.atLeast.add("i == 0 ? Long.MIN_VALUE : in.get(" + seen.field() + ")"
                        + (seen.toPrevious.least > 0 ? " + 1" : ""));
            }
            reads.add(read(seen, bounding));
            rules.addAll(bounding.rules(seen));
        }
        boolean isPlain = reads.stream().allMatch(read -> read.startsWith("in.read"));
        List<String> lines = new ArrayList<>(
                isPlain && !all.isEmpty() ? List.of((endsLine ? "in.line(" : "in.read(") + fields(all) + ");") : reads);
        lines.addAll(endsLine && !(isPlain && !all.isEmpty()) ? List.of("in.endLine();") : List.of());
        lines.addAll(rules);
        return lines;
    }

    /** A side that is not computed stays open, so that each number stands once, in the declaration. */
    private static String read(Seen seen, Bounding bounding) {
        if (!bounding.isComputed()) {
            return "in.read(" + seen.field() + ");";
        }
        return "in.number(" + seen.field() + ", "
                + bounding.atLeast.stream()
                        .reduce((a, b) -> "Math.max(" + a + ", " + b + ")")
                        .orElse("Long.MIN_VALUE")
                + ", "
                + bounding.atMost.stream()
                        .reduce((a, b) -> "Math.min(" + a + ", " + b + ")")
                        .orElse("Long.MAX_VALUE")
                + ");";
    }

    /** {@code way} is "row" or "column". */
    private Stream<String> row(Seen seen, String length, String way) {
        Bounding bounding = declare(seen);
        boolean hasTraits = !seen.isTag() && seen.toPrevious.greatest > Long.MIN_VALUE && !seen.letters.get(' ');
        String traits = (hasTraits && seen.isDistinct ? ", Trait.DISTINCT" : "")
                + (hasTraits && seen.isInteger && seen.toPrevious.least >= 0 ? ", Trait.SORTED" : "");
        if (bounding.rules(seen).isEmpty() && (!bounding.isComputed() || !traits.isEmpty())) {
            return Stream.of("in." + way + "(" + seen.field() + ", " + length + traits + ");");
        }
        List<String> body = new ArrayList<>(List.of(read(seen, bounding)));
        body.addAll(bounding.rules(seen));
        body.addAll(seen.isDistinct ? List.of("in.requireDistinct(" + seen.field() + ");") : List.of());
        body.addAll(way.equals("row") ? List.of() : List.of("in.endLine();"));
        // It may stand within a repeat of lines.
        return Stream.concat(
                repeated(length, body).stream().map(line -> line.replaceAll("\\bi\\b", "j")),
                Stream.of("in.endLine();").filter(any -> way.equals("row")));
    }

    private void repeat(Length count, List<String> body) {
        statements.addAll(count.equals(Length.ONE) ? body : repeated(java(count), body));
    }

    private static List<String> repeated(String count, List<String> body) {
        if (body.size() == 1 && body.get(0).startsWith("in.line(")) {
            return List.of(body.get(0).replace("in.line(", "in.lines(" + count + ", "));
        }
        return List.of(
                "in.repeat(" + count + ", i -> {",
                String.join("\n", body).indent(4).stripTrailing(),
                "});");
    }

    private void writeTagged(Block block) {
        Seen tag = survey.of(block).get(0);
        declare(tag);
        List<String> body = new ArrayList<>(List.of("switch (in.tag(" + tag.field() + ")) {"));
        for (String word : tag.words) {
            List<String> reads = reading(
                    survey.of(block).stream()
                            .filter(seen -> seen.tag.equals(word))
                            .toList(),
                    true);
            body.add("    case " + Declarations.quoted(word) + " -> "
                    + (reads.size() == 1 ? reads.get(0) : "{ " + String.join(" ", reads) + " }"));
        }
        body.add("}");
        repeat(block.count(), body);
    }

    private void writeGraph(Block block, GraphGuess graph) {
        List<Seen> all = survey.of(block);
        String field = Phrases.unique("edges", names).toUpperCase(Locale.ROOT).replace('-', '_');
        names.add(field.toLowerCase(Locale.ROOT).replace('_', '-'));
        declarations.add(
                field,
                (graph.isTree()
                                ? "tree(" + graph.vertices().field()
                                : "graph(" + graph.vertices().field() + ", " + java(block.count()))
                        + graph.traits().stream()
                                .map(trait -> ", Trait." + trait)
                                .collect(Collectors.joining()) + ")",
                "");
        List<Seen> further = all.subList(2, all.size());
        further.forEach(seen -> seen.gaps.keySet().removeAll(all.subList(0, 2)));
        further.forEach(this::declare);
        statements.add("in.edges(" + field + (further.isEmpty() ? "" : ", " + fields(further)) + ");");
    }

    private void total(List<Seen> term, long greatest) {
        Seen first = term.get(0);
        if (!first.name.isEmpty() && new TotalGuess(survey, counts, sides).isLimited(term, greatest)) {
            long limit = Math.max(
                    greatest,
                    term.size() > 1
                            ? 0
                            : declarations
                                    .range(first.name, 0, first.values.greatest)
                                    .max());
            declarations.add(
                    fresh("t").replace("t", "SUM"),
                    "total("
                            + Declarations.number(
                                    declarations.range("", 0, limit).max()) + ", " + fields(term) + ")",
                    "seen up to " + greatest);
        }
    }
}
