package cairn.exec;

import cairn.exec.process.Executables;
import cairn.exec.sandbox.SandboxOptions;
import cairn.exec.source.Language;
import cairn.exec.source.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The choice of compilers and interpreters, and how they are called.
 *
 * @param flags replace those of the languages' rows
 * @param preferred the languages to use in place of the usual ones for their endings, as PyPy is for Python
 */
public record ToolOptions(Map<Syntax, List<String>> flags, List<Language> preferred, SandboxOptions sandbox) {
    public static final ToolOptions DEFAULT = new ToolOptions(Map.of(), List.of(), SandboxOptions.DEFAULT);

    public ToolOptions withFlags(Syntax syntax, List<String> chosen) {
        Map<Syntax, List<String>> all = new TreeMap<>(flags);
        all.put(syntax, chosen);
        return new ToolOptions(all, preferred, sandbox);
    }

    /** Prefers a language if it is installed, as for a package whose judge has used it. */
    public ToolOptions preferring(String id) {
        Language language = Language.named(id);
        return Executables.find(language.tool()).isEmpty() ? this : new ToolOptions(flags, List.of(language), sandbox);
    }

    /** These options of a problem, overridden by the user's. */
    public ToolOptions overriddenBy(ToolOptions user) {
        Map<Syntax, List<String>> all = new TreeMap<>(flags);
        all.putAll(user.flags);
        List<Language> languages = new ArrayList<>(user.preferred);
        languages.addAll(preferred);
        return new ToolOptions(all, languages, user.sandbox);
    }

    /** The language that compiles and runs the sources whose ending selects {@code usual}. */
    public Language choose(Language usual) {
        return preferred.stream()
                .filter(language -> Language.of(language.extension()).equals(Optional.of(usual)))
                .findFirst()
                .orElse(usual);
    }

    List<String> flags(Language language) {
        return flags.getOrDefault(language.syntax(), choose(language).words("flags"));
    }
}
