package cairn.formats.read;

import cairn.support.message.Markup;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Turns a statement in TeX into Markdown. What it cannot convert, it names with its line, and leaves the words of. */
final class TexConverter {
    private static final int DEEPEST = 60;
    private static final int MOST_WARNINGS = 20;

    private final PackageReader reader;
    private final String place;
    private final List<String> folders;
    private final TexSource tex;
    private final Set<String> unknown = new HashSet<>();
    private String title = "";
    private int depth;

    /** {@code place} names the text in warnings, and {@code folders} are where its pictures may lie. */
    TexConverter(PackageReader reader, String place, List<String> folders, String text) {
        this.reader = reader;
        this.place = place;
        this.folders = folders;
        this.tex = new TexSource(text);
    }

    String markdown() {
        tex.skipTo("\\problemname");
        StringBuilder all = new StringBuilder();
        while (tex.hasMore()) {
            all.append(until());
        }
        return MarkdownBlocks.finished(all.toString());
    }

    /** Once it has been converted. */
    Optional<String> title() {
        return Optional.of(title).filter(text -> !text.isBlank());
    }

    /** Converts up to the end of the present group or environment. */
    private String until() {
        if (++depth > DEEPEST) {
            throw reader.root.fault(place + ":" + tex.line() + ": its braces are nested too deeply");
        }
        StringBuilder out = new StringBuilder();
        while (tex.hasMore() && !tex.skip("}")) {
            if (tex.skip("\\end{")) {
                tex.until("}");
                break;
            }
            Optional<UnaryOperator<String>> style = tex.skip("\\") ? command(tex.command(), out) : sign(out);
            if (style.isPresent()) {
                out.append(style.get().apply(until()));
                break;
            }
        }
        depth--;
        return out.toString();
    }

    private Optional<UnaryOperator<String>> sign(StringBuilder out) {
        for (Map.Entry<String, String> ligature : TexSigns.LIGATURES) {
            if (tex.skip(ligature.getKey())) {
                out.append(ligature.getValue());
                return Optional.empty();
            }
        }
        char sign = tex.next();
        out.append(
                switch (sign) {
                    case '{' -> until();
                    case '$' ->
                        tex.skip("$") ? MarkdownBlocks.display(tex.until("$$")) : MarkdownBlocks.maths(tex.until("$"));
                    case '&' -> MarkdownBlocks.CELL;
                    case '~', ' ', '\t' -> " ";
                    case '\n' -> lineEnd();
                    case TexSource.NOTHING -> "";
                    default -> sign < ' ' ? "" : Markup.markdown(String.valueOf(sign));
                });
        return Optional.empty();
    }

    private String lineEnd() {
        tex.skipBlanks();
        return tex.skip("\n") ? "\n\n" : " ";
    }

    private String argument() {
        return tex.opensArgument() ? until() : "";
    }

    /** Returns how the rest of the group is to be set, if the command says that. */
    private Optional<UnaryOperator<String>> command(String name, StringBuilder out) {
        Optional<UnaryOperator<String>> style = TexSigns.declaration(name);
        if (style.isEmpty()) {
            out.append(TexSigns.style(name)
                    .map(set -> set.apply(argument()))
                    .or(() -> sign(name))
                    .orElseGet(() -> structure(name)));
        }
        return style;
    }

    private Optional<String> sign(String name) {
        int ignored = TexSigns.argumentsIgnored(name);
        if (ignored >= 0) {
            tex.skip("*");
            IntStream.range(0, ignored).forEach(each -> tex.argument());
            return Optional.of("");
        }
        return TexSigns.accent(name)
                .map(mark -> {
                    tex.skipBlanks();
                    String letter = tex.opensArgument() ? until() : tex.skip("\\i") ? "i" : String.valueOf(tex.next());
                    return Normalizer.normalize(letter.replace('ı', 'i') + mark, Normalizer.Form.NFC);
                })
                .or(() -> TexSigns.symbol(name));
    }

    private String structure(String name) {
        return switch (name) {
            case "begin" -> environment(tex.argument());
            case "section", "subsection", "subsubsection", "paragraph" -> {
                tex.skip("*");
                yield "\n\n" + (name.equals("section") ? "## " : "### ")
                        + argument().strip() + "\n\n";
            }
            case "problemname" -> {
                title = MarkdownBlocks.plain(argument());
                yield "";
            }
            case "item" -> MarkdownBlocks.ITEM + Markup.markdown(tex.option());
            case "\\", "newline", "tabularnewline" -> {
                tex.option();
                yield MarkdownBlocks.ROW;
            }
            case "(" -> MarkdownBlocks.maths(tex.until("\\)"));
            case "[" -> MarkdownBlocks.display(tex.until("\\]"));
            case "verb" -> MarkdownBlocks.code(tex.until(String.valueOf(tex.next())));
            case "url" -> "<" + tex.argument() + ">";
            case "href" -> {
                String address = tex.argument().replace("\\", "");
                yield "[" + argument() + "](<" + address + ">)";
            }
            case "footnote" -> " (" + argument().strip() + ")";
            case "includegraphics", "illustration" -> picture(name);
            case "multicolumn" -> {
                String columns = tex.argument();
                tex.argument();
                yield argument()
                        + MarkdownBlocks.CELL.repeat(columns.matches("[1-9]") ? Integer.parseInt(columns) - 1 : 0);
            }
            default -> notConverted("\\" + name);
        };
    }

    private String picture(String command) {
        tex.option();
        if (command.equals("illustration")) {
            tex.argument();
        }
        String picture = MarkdownSource.picture(reader, tex.argument().strip(), "", folders, place + ":" + tex.line());
        return "\n\n" + picture + "\n\n" + (command.equals("illustration") ? argument() + "\n\n" : "");
    }

    private String environment(String name) {
        String end = "\\end{" + name + "}";
        String kind = name.replace("*", "");
        return "\n\n"
                + switch (kind) {
                    case "itemize", "enumerate", "description", "shortitems", "shortnums" -> {
                        tex.option();
                        yield MarkdownBlocks.list(until(), kind.matches("enumerate|shortnums"));
                    }
                    case "tabular", "longtable", "tabularx" -> {
                        IntStream.range(0, kind.equals("tabularx") ? 2 : 1).forEach(each -> tex.argument());
                        yield MarkdownBlocks.table(until());
                    }
                    case "verbatim", "lstlisting", "alltt" -> MarkdownBlocks.fenced(tex.until(end));
                    case "equation", "displaymath" -> MarkdownBlocks.display(tex.until(end));
                    case "align", "eqnarray", "gather" ->
                        MarkdownBlocks.display("\\begin{aligned}" + tex.until(end) + "\\end{aligned}");
                    case "Input", "Output", "Interaction" -> "## " + kind + "\n\n" + until();
                    case "center",
                            "figure",
                            "table",
                            "flushleft",
                            "flushright",
                            "quote",
                            "wrapfigure",
                            "minipage",
                            "subfigure" -> {
                        tex.option();
                        IntStream.range(0, kind.equals("wrapfigure") ? 2 : kind.matches("minipage|subfigure") ? 1 : 0)
                                .forEach(each -> tex.argument());
                        yield until();
                    }
                    case "tikzpicture", "picture", "comment" -> {
                        notConverted("the " + kind);
                        tex.until(end);
                        yield "";
                    }
                    default -> notConverted("the environment " + name) + until();
                }
                + "\n\n";
    }

    private String notConverted(String what) {
        if (unknown.size() < MOST_WARNINGS && unknown.add(what)) {
            reader.warn(place + ":" + tex.line() + ": " + what + " is not converted");
        }
        return "";
    }
}
