package cairn.statement;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Trait;
import cairn.api.Variable;
import cairn.input.Slot;
import cairn.statement.markup.Markdown;
import cairn.support.Lists;
import cairn.support.message.Phrases;
import cairn.support.pattern.Alphabet;
import java.util.ArrayList;
import java.util.List;

/** Writes the variables' limits as a statement gives them, in Markdown. */
record LimitText(Limits limits, LabelLanguage labels) {
    /** The limits section: a heading, and a list item for each variable. */
    String section() {
        String items = Lists.join(limits.variables(), variable -> "- " + of(variable) + "\n", "");
        return format("### Limits", "### 数据范围") + "\n\n" + items;
    }

    String of(Variable variable) {
        String symbol = symbolOf(variable);
        Kind kind = variable.kind();
        Range range = limits.of(variable);
        if (kind instanceof Kind.Total total && !variable.declaration().isEmpty()) {
            String limit = bound(variable, range.max());
            return format("the sum of %s in a file is at most %s", "每个文件中 %s 之和不超过 %s", term(total), limit);
        }
        if (kind instanceof Kind.Tag tag) {
            List<String> words = tag.words().subList((int) range.min(), (int) range.max() + 1);
            return format("%s is one of %s", "%s 为 %s 之一", symbol, Lists.join(words, LimitText::code, ", "));
        }
        if (kind instanceof Kind.Grid grid) {
            return grid(grid);
        }
        return kind instanceof Kind.Graph graph
                ? graph(graph, variable)
                : inequality(variable, symbol) + remark(variable, symbol);
    }

    /** The clause that follows a variable's inequality and explains it, if it needs one. */
    private String remark(Variable variable, String symbol) {
        Kind kind = variable.kind();
        if (variable.equals(Variable.T)) {
            return format(", where %s is the number of cases", "，其中 %s 为数据组数", symbol);
        } else if (kind instanceof Kind.Total total) {
            return format(", where %s is the sum of %s over all cases", "，其中 %s 为各组数据的 %s 之和", symbol, term(total));
        } else if (kind instanceof Kind.Real real) {
            String places = real.decimals() == 1 ? "place" : "places";
            return format(", with at most %s decimal " + places, "，至多 %s 位小数", real.decimals());
        } else if (kind instanceof Kind.Digits) {
            return format(", where %s is the number of digits of %s", "，其中 %s 为 %s 的位数", symbol, italicName(variable));
        } else if (kind instanceof Kind.Word word) {
            return format(", with characters from %s", "，字符取自 %s", alphabet(word));
        } else if (kind instanceof Kind.Pattern pattern) {
            String regex = code(pattern.expression());
            return format(
                    ", and %s matches the regular expression %s", "，且 %s 匹配正则表达式 %s", italicName(variable), regex);
        }
        return "";
    }

    private static String term(Kind.Total total) {
        return Lists.join(total.factors(), LimitText::symbolOf, " × ");
    }

    private String grid(Kind.Grid grid) {
        String size = symbolOf(grid.height()) + " × " + symbolOf(grid.width());
        String cells = format("the cells of the %s grid are from %s", "%s 的网格中，字符取自 %s", size, alphabet(grid.cells()));
        String once = Lists.join(List.of(grid.once().split("")), LimitText::code, ", ");
        return cells + (grid.once().isEmpty() ? "" : format("; each of %s occurs exactly once", "；%s 各恰好出现一次", once));
    }

    /** A variable's limits for the subtask table: only the part that a subtask can narrow. */
    String forSubtask(Variable variable) {
        Range range = limits.of(variable);
        if (variable.kind() instanceof Kind.Tag || variable.kind() instanceof Kind.Total) {
            return of(variable);
        }
        return range.min() == range.max()
                ? symbolOf(variable) + " = " + bound(variable, range.min())
                : bound(variable, range.min()) + " ≤ " + symbolOf(variable) + " ≤ " + bound(variable, range.max());
    }

    /** A word's alphabet. The space is named in words, since it would be invisible among the characters. */
    private String alphabet(Kind.Word word) {
        String visible = word.letters().replace(" ", "");
        if (word.letters().length() == '~' - ' ' + 1) {
            return format("printable ASCII, the space included", "可打印 ASCII 字符（含空格）");
        }
        if (visible.isEmpty()) {
            return format("the space", "空格");
        }
        return code(Alphabet.abbreviate(visible))
                + (visible.equals(word.letters()) ? "" : format(" and the space", " 和空格"));
    }

    private String graph(Kind.Graph graph, Variable vertex) {
        String last = limits.ceiling(vertex)
                .map(LimitText::symbolOf)
                .orElse(bound(vertex, limits.of(vertex).max()));
        List<String> facts = new ArrayList<>();
        facts.add(format("the vertices are numbered from %s to %s", "顶点编号为 %s 到 %s", graph.first(), last));
        if (graph.isTree()) {
            facts.add(format("the edges form a tree", "所有边构成一棵树"));
        }
        boolean directed = graph.traits().contains(Trait.DIRECTED);
        for (Trait trait : graph.traits()) {
            String fact = switch (trait) {
                case SIMPLE -> format("there are no loops and no repeated edges", "没有自环和重边");
                case LOOPLESS -> format("there are no loops", "没有自环");
                case CONNECTED ->
                    directed
                            ? format("the graph is weakly connected", "图弱连通")
                            : format("the graph is connected", "图连通");
                case ACYCLIC ->
                    directed ? format("there is no directed cycle", "没有有向环") : format("there is no cycle", "没有环");
                case PARENTS_FIRST -> format("each parent has a lower number than its child", "父结点的编号小于子结点");
                case SORTED -> format("each edge names its lower vertex first", "每条边先给出编号较小的端点");
                default -> "";
            };
            if (!fact.isEmpty() && (!graph.isTree() || trait == Trait.PARENTS_FIRST || trait == Trait.SORTED)) {
                facts.add(fact);
            }
        }
        return String.join(format("; ", "；"), facts);
    }

    private String inequality(Variable variable, String name) {
        Range range = limits.of(variable);
        Variable floor = limits.floor(variable).orElse(null);
        Variable ceiling = limits.ceiling(variable).orElse(null);
        if (floor != null && floor.equals(ceiling)) {
            return name + " = " + symbolOf(floor);
        }
        return (floor == null ? bound(variable, range.min()) : symbolOf(floor)) + " ≤ " + name + " ≤ "
                + (ceiling == null ? bound(variable, range.max()) : symbolOf(ceiling))
                + (ceiling != null && range.max() < limits.of(ceiling).max()
                        ? ", " + name + " ≤ " + bound(variable, range.max())
                        : "");
    }

    private String format(String english, String inChinese, Object... arguments) {
        return labels.format(english, inChinese, arguments);
    }

    private static String bound(Variable variable, long value) {
        return formatNumber(variable.show(value));
    }

    /** Formats a number as a statement does, with powers of ten and a minus sign. */
    static String formatNumber(String number) {
        return (number.contains(".") ? number : Phrases.bound(Long.parseLong(number))).replace('-', '−');
    }

    /** How a variable appears in a formula. A word appears as its length. */
    private static String symbolOf(Variable variable) {
        if (variable.kind() instanceof Kind.Constant constant) {
            return bound(variable, constant.value());
        }
        if (variable.kind() instanceof Kind.Computed computed) {
            return formula(computed);
        }
        return Slot.isText(variable) ? "\\|" + italicName(variable) + "\\|" : italicName(variable);
    }

    static String italicName(Variable variable) {
        return "*" + Markdown.escape(variable.name()) + "*";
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

    private static String operand(Variable variable, boolean needsParentheses) {
        boolean isSum = variable.kind() instanceof Kind.Computed computed && "+-".indexOf(computed.operator()) >= 0;
        return needsParentheses && isSum ? "(" + symbolOf(variable) + ")" : symbolOf(variable);
    }

    private static String code(String text) {
        return text.contains("`") ? "`` " + text + " ``" : "`" + text + "`";
    }
}
