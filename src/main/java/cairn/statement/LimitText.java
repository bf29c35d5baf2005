package cairn.statement;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Trait;
import cairn.api.Variable;
import cairn.input.Slot;
import cairn.input.scan.Alphabets;
import cairn.support.message.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Says a variable's limits as a statement does, in Markdown. */
record LimitText(Limits limits, Labels labels) {
    /** A heading, and a list item for each variable. */
    String list() {
        return limits.variables().stream()
                .map(variable -> "- " + of(variable) + "\n")
                .collect(Collectors.joining("", say("### Limits", "### 数据范围") + "\n\n", ""));
    }

    String of(Variable variable) {
        String name = italic(variable);
        Kind kind = variable.kind();
        if (variable.equals(Variable.T)) {
            return say("%s, where %s is the number of cases", "%s，其中 %s 为数据组数", inequality(variable, name), name);
        }
        if (kind instanceof Kind.Total total) {
            String term = total.factors().stream().map(LimitText::italic).collect(Collectors.joining(" × "));
            return variable.declaration().isEmpty()
                    ? say(
                            "%s, where %s is the sum of %s over all cases",
                            "%s，其中 %s 为各组数据的 %s 之和", inequality(variable, name), name, term)
                    : say(
                            "the sum of %s in a file is at most %s",
                            "每个文件中 %s 之和不超过 %s",
                            term,
                            bound(variable, limits.of(variable).max()));
        }
        if (kind instanceof Kind.Real real) {
            return say(
                    "%s, with at most %s decimal " + (real.decimals() == 1 ? "place" : "places"),
                    "%s，至多 %s 位小数",
                    inequality(variable, name),
                    real.decimals());
        }
        if (kind instanceof Kind.Digits) {
            return say(
                    "%s, where %s is the number of digits of %s",
                    "%s，其中 %s 为 %s 的位数",
                    inequality(variable, name),
                    name,
                    "*" + Markdown.escape(variable.name()) + "*");
        }
        if (kind instanceof Kind.Word word) {
            return say("%s, with characters from %s", "%s，字符取自 %s", inequality(variable, name), alphabet(word));
        }
        if (kind instanceof Kind.Pattern token) {
            return say(
                    "%s, and %s matches the regular expression %s",
                    "%s，且 %s 匹配正则表达式 %s",
                    inequality(variable, name),
                    "*" + Markdown.escape(variable.name()) + "*",
                    code(token.expression()));
        }
        if (kind instanceof Kind.Tag tag) {
            Range range = limits.of(variable);
            return say(
                    "%s is one of %s",
                    "%s 为 %s 之一", name, codes(tag.words().subList((int) range.min(), (int) range.max() + 1)));
        }
        if (kind instanceof Kind.Grid grid) {
            return say(
                            "the cells of the %s × %s grid are from %s",
                            "%s × %s 的网格中，字符取自 %s", italic(grid.height()), italic(grid.width()), alphabet(grid.cells()))
                    + (grid.once().isEmpty()
                            ? ""
                            : say(
                                    "; each of %s stands exactly once",
                                    "；%s 各恰好出现一次", codes(List.of(grid.once().split("")))));
        }
        return kind instanceof Kind.Graph graph ? graph(graph, variable) : inequality(variable, name);
    }

    /** Only what a subtask can change of a variable. */
    String narrowed(Variable variable) {
        Range range = limits.of(variable);
        if (variable.kind() instanceof Kind.Tag || variable.kind() instanceof Kind.Total) {
            return of(variable);
        }
        return range.min() == range.max()
                ? italic(variable) + " = " + bound(variable, range.min())
                : bound(variable, range.min()) + " ≤ " + italic(variable) + " ≤ " + bound(variable, range.max());
    }

    /** A space is named, since no one would see it among the letters. */
    private String alphabet(Kind.Word word) {
        String visible = word.letters().replace(" ", "");
        if (word.letters().length() == '~' - ' ' + 1) {
            return say("printable ASCII, the space included", "可打印 ASCII 字符（含空格）");
        }
        if (visible.isEmpty()) {
            return say("the space", "空格");
        }
        return code(Alphabets.shown(visible)) + (visible.equals(word.letters()) ? "" : say(" and the space", " 和空格"));
    }

    private String graph(Kind.Graph graph, Variable vertex) {
        List<String> facts = new ArrayList<>(List.of(say(
                "the vertices are numbered from %s to %s",
                "顶点编号为 %s 到 %s",
                graph.first(),
                limits.ceiling(vertex)
                        .map(LimitText::italic)
                        .orElse(bound(vertex, limits.of(vertex).max())))));
        if (graph.isTree()) {
            facts.add(say("the edges form a tree", "所有边构成一棵树"));
        }
        for (Trait trait : graph.traits()) {
            String fact = switch (trait) {
                case SIMPLE -> say("there are no loops and no repeated edges", "没有自环和重边");
                case LOOPLESS -> say("there are no loops", "没有自环");
                case CONNECTED ->
                    graph.traits().contains(Trait.DIRECTED)
                            ? say("the graph is weakly connected", "图弱连通")
                            : say("the graph is connected", "图连通");
                case ACYCLIC ->
                    graph.traits().contains(Trait.DIRECTED)
                            ? say("there is no directed cycle", "没有有向环")
                            : say("there is no cycle", "没有环");
                case PARENTS_FIRST -> say("each parent has a lower number than its child", "父结点的编号小于子结点");
                case SORTED -> say("each edge names its lower vertex first", "每条边先给出编号较小的端点");
                default -> "";
            };
            if (!fact.isEmpty() && (!graph.isTree() || trait == Trait.PARENTS_FIRST || trait == Trait.SORTED)) {
                facts.add(fact);
            }
        }
        return String.join(say("; ", "；"), facts);
    }

    private String inequality(Variable variable, String name) {
        Range range = limits.of(variable);
        Variable floor = limits.floor(variable).orElse(null);
        Variable ceiling = limits.ceiling(variable).orElse(null);
        if (floor != null && floor.equals(ceiling)) {
            return name + " = " + italic(floor);
        }
        return (floor == null ? bound(variable, range.min()) : italic(floor)) + " ≤ " + name + " ≤ "
                + (ceiling == null ? bound(variable, range.max()) : italic(ceiling))
                + (ceiling != null && range.max() < limits.of(ceiling).max()
                        ? ", " + name + " ≤ " + bound(variable, range.max())
                        : "");
    }

    private String say(String english, String inChinese, Object... parts) {
        return labels.say(english, inChinese, parts);
    }

    private static String bound(Variable variable, long value) {
        return spelled(variable.show(value));
    }

    /** A plain number as a statement writes it. */
    static String spelled(String number) {
        return (number.contains(".") ? number : Phrases.bound(Long.parseLong(number))).replace('-', '−');
    }

    /** A variable as it stands in a formula: a word as its length. */
    private static String italic(Variable variable) {
        if (variable.kind() instanceof Kind.Constant constant) {
            return bound(variable, constant.value());
        }
        if (variable.kind() instanceof Kind.Computed computed) {
            return formula(computed);
        }
        String name = "*" + Markdown.escape(variable.name()) + "*";
        return !Slot.hasLetters(variable) ? name : "\\|" + name + "\\|";
    }

    private static String formula(Kind.Computed computed) {
        char operator = computed.operator();
        String left = operand(computed.left(), operator == '*' || operator == '/');
        String right = operand(computed.right(), operator != '+');
        return switch (operator) {
            case '+' -> left + " + " + right;
            case '-' -> left + " − " + right;
            case '*' -> left + " × " + right;
            default -> "⌊" + left + " / " + right + "⌋";
        };
    }

    private static String operand(Variable variable, boolean tight) {
        boolean isSum = variable.kind() instanceof Kind.Computed computed && "+-".indexOf(computed.operator()) >= 0;
        return tight && isSum ? "(" + italic(variable) + ")" : italic(variable);
    }

    private static String codes(List<String> texts) {
        return texts.stream().map(LimitText::code).collect(Collectors.joining(", "));
    }

    private static String code(String text) {
        String fence = text.contains("`") ? "``" : "`";
        return text.contains("`") ? fence + " " + text + " " + fence : fence + text + fence;
    }
}
