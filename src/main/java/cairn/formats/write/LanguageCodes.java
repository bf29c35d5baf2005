package cairn.formats.write;

import cairn.statement.Statement;
import cairn.support.message.UsageException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Spells the language codes of statements as each judge requires. A judge drops or refuses any other spelling. */
public record LanguageCodes(PackageContents contents) {

    /** The statements, keyed by codes such as {@code zh-CN}: a language, and at most a country. */
    public Map<String, Statement> kattis() {
        return byCode(
                "[a-z]{2,3}(-[A-Z]{2})?",
                parts -> {
                    Stream<String> countries = parts.stream().filter(part -> part.matches("[A-Z]{2}"));
                    return parts.get(0) + countries.findFirst().map("-"::concat).orElse("");
                });
    }

    /** The statements, keyed by codes such as {@code zh_CN}: letters and underscores only. */
    public Map<String, Statement> hydro() {
        return byCode("[a-z][A-Za-z_]*", parts -> {
            parts.removeIf(part -> !part.matches("[A-Za-z]+"));
            return String.join("_", parts);
        });
    }

    private Map<String, Statement> byCode(String allowed, Function<List<String>, String> spelling) {
        Map<String, Statement> statements = new LinkedHashMap<>();
        for (Statement statement : contents.statements()) {
            String code = spelling.apply(parts(statement.language()));
            if (!code.matches(allowed)) {
                throw new UsageException("this judge has no code for the language " + statement.language() + " of "
                        + contents.id() + "; register the statement under one such as en or zh-CN");
            }
            Statement other = statements.putIfAbsent(code, statement);
            if (other != null) {
                throw new UsageException("the languages " + other.language() + " and " + statement.language() + " of "
                        + contents.id() + " are both " + code + " to this judge; choose with --language");
            }
        }
        return statements;
    }

    /** Splits a code into its parts, with the language in lower case and a country in upper case. */
    private static List<String> parts(String language) {
        List<String> parts = new ArrayList<>(List.of(language.split("[-_.]", -1)));
        parts.replaceAll(part -> part.length() == 2 ? part.toUpperCase(Locale.ROOT) : part);
        parts.set(0, parts.get(0).toLowerCase(Locale.ROOT));
        return parts;
    }
}
