package cairn.formats.write;

import cairn.formats.file.YamlMapping;
import cairn.formats.file.ZipWriter;
import cairn.problem.Extras.Leftover;
import cairn.problem.Task;
import cairn.support.Lists;
import cairn.support.io.DataFile;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Hands a writer what the problem's old package held and cairn has no use for, if that package had the same format.
 * Whatever no writer asks for is lost, and is named in a warning.
 */
public final class Carried {
    private final List<Leftover> all;
    private final List<Leftover> own;
    private final Set<Leftover> written = Collections.newSetFromMap(new IdentityHashMap<>());

    public Carried(Task task, String format) {
        this.all = task.extras().leftovers();
        this.own = Lists.filter(all, each -> each.format().equals(format));
    }

    /**
     * Adds the carried keys to a mapping, unless it has them.
     *
     * @param files a regular expression for the paths that the old file may have had
     * @param parent the keys that lead to the mapping, each followed by a dot; empty for the top
     */
    public YamlMapping addKeys(YamlMapping yaml, String files, String parent) {
        for (Leftover each : own) {
            if (each.file().matches(files) && each.key().matches(Pattern.quote(parent) + "[^.]+")) {
                yaml.withDefault(each.key().substring(parent.length()), each.value());
                written.add(each);
            }
        }
        return yaml;
    }

    /** Adds the carried files at their old paths. Call it last: a file whose path is in use gets a number. */
    public void addFiles(ZipWriter zip) {
        addFiles(zip, "(?s).*");
    }

    /** Adds those of the carried files whose paths match a regular expression. */
    public void addFiles(ZipWriter zip, String paths) {
        for (Leftover each : own) {
            if (each.value() instanceof DataFile file && each.file().matches(paths)) {
                zip.add(zip.freeName(each.file()), file);
                written.add(each);
            }
        }
    }

    /** What has been neither written nor named yet. */
    List<Leftover> lost() {
        return Lists.filter(all, each -> !each.isNamed() && !written.contains(each));
    }
}
