package cairn.formats.kattis;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import cairn.formats.read.PackageRoot;
import cairn.formats.read.YamlMap;
import cairn.support.Lists;
import cairn.support.io.AtomicFile;
import cairn.support.io.DataFile;
import cairn.support.io.Folders;
import cairn.support.io.TempDir;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;

/** Fills in the {@code constants} of a package's problem.yaml, wherever its programs, settings and statements name them. */
final class Constants {
    private static final Pattern USE = Pattern.compile("\\{\\{([\\w.]+)}}|\\\\constant\\{([\\w.]+)}");
    private static final String FILES_WITH_USES =
            "(input_validators|output_validators?|submissions)/.*|data/.*[.]yaml|(statement|problem_statement|solution)/.*[.](md|tex)";

    private Constants() {}

    /** The package itself if it has no constants, and otherwise a temporary copy that has their values. */
    static PackageRoot filledIn(PackageRoot root) {
        YamlMap constants = YamlMap.read(root, "problem.yaml").map("constants");
        Map<String, String> values = new HashMap<>();
        for (String name : Lists.map(constants.entries().keySet(), String::valueOf)) {
            if (constants.hasMap(name)) {
                YamlMap variants = constants.map(name);
                List<String> keys = Lists.map(variants.entries().keySet(), String::valueOf);
                keys.forEach(variant -> values.put(name + "." + variant, variants.text(variant, "")));
            } else {
                values.put(name + ".value", constants.text(name, ""));
            }
        }
        if (values.isEmpty()) {
            return root;
        }
        PackageRoot copy = new PackageRoot(root.name(), new TempDir().folder(), root.ledger());
        Uncheck.apply(Folders::filesUnder, root.path()).forEach((path, file) -> {
            if (path.matches(FILES_WITH_USES)) {
                AtomicFile.write(copy.resolve(path), fill(DataFile.of(file), values));
            } else {
                Uncheck.apply(Folders::copy, file, copy.resolve(path));
            }
        });
        return copy;
    }

    /** Replaces the known names in a file of any encoding. */
    private static byte[] fill(DataFile file, Map<String, String> values) {
        String filled = USE.matcher(file.latin1Text()).replaceAll(use -> {
            String name = requireNonNullElse(use.group(1), use.group(2));
            String value = values.getOrDefault(name.contains(".") ? name : name + ".value", use.group());
            return Matcher.quoteReplacement(new String(value.getBytes(UTF_8), ISO_8859_1));
        });
        return filled.getBytes(ISO_8859_1);
    }
}
