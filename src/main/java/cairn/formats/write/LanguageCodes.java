package cairn.formats.write;

import cairn.statement.Statement;
import cairn.support.message.UsageException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Each judge's spelling of a statement's language. A judge drops or refuses any other. */
final class LanguageCodes {
    private LanguageCodes() {}

    /** The statements by codes such as {@code zh-CN}: a language, and at most a country. */
    static Map<String, Statement> kattis(PackageContents bundle) {
        return spelled(
                bundle,
                "[a-z]{2,3}(-[A-Z]{2})?",
                parts -> parts.get(0)
                        + parts.stream()
                                .filter(part -> part.matches("[A-Z]{2}"))
                                .findFirst()
                                .map(country -> "-" + country)
                                .orElse(""));
    }

    /** The statements by codes such as {@code zh_CN}: letters and underscores only. */
    static Map<String, Statement> hydro(PackageContents bundle) {
        return spelled(
                bundle,
                "[a-z][A-Za-z_]*",
                parts ->
                        parts.stream().filter(part -> part.matches("[A-Za-z]+")).collect(Collectors.joining("_")));
    }

    private static Map<String, Statement> spelled(
            PackageContents bundle, String allowed, Function<List<String>, String> spelling) {
        Map<String, Statement> statements = new LinkedHashMap<>();
        for (Statement statement : bundle.statements()) {
            String code = spelling.apply(parts(statement.language()));
            if (!code.matches(allowed)) {
                throw new UsageException("this judge has no code for the language " + statement.language() + " of "
                        + bundle.task().id() + "; register the statement under one such as en or zh-CN");
            }
            Statement other = statements.putIfAbsent(code, statement);
            if (other != null) {
                throw new UsageException("the languages " + other.language() + " and " + statement.language() + " of "
                        + bundle.task().id() + " are both " + code + " to this judge; choose with --language");
            }
        }
        return statements;
    }

    /** The language in lower case, then the other parts, a country in upper case. */
    private static List<String> parts(String language) {
        List<String> parts = new ArrayList<>();
        for (String part : language.split("[-_.]", -1)) {
            boolean country = part.length() == 2;
            parts.add(parts.isEmpty() ? part.toLowerCase(Locale.ROOT) : country ? part.toUpperCase(Locale.ROOT) : part);
        }
        return parts;
    }
}
