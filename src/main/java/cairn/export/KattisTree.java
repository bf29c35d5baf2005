package cairn.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.io.Markup;
import cairn.io.OwnCode;
import cairn.io.Unmarked;
import cairn.plugin.CheckerProgram;
import cairn.plugin.Solution;
import cairn.store.Bounds;
import cairn.store.BuiltTest;
import cairn.suite.Suite;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/** What the three Kattis-style packages share: data, submissions, validators and most of {@code problem.yaml}. */
final class KattisTree {
    final Archive zip;
    private final Bundle bundle;
    private final String title;
    private final byte[] jar;

    KattisTree(Bundle bundle, Archive zip) throws IOException {
        this.bundle = bundle;
        this.title = bundle.statement().title();
        this.zip = zip;
        this.jar = ValidatorJar.ofCairn();
        Suite<?> suite = bundle.suite();
        for (int i = 0; i < suite.tests().size(); i++) {
            BuiltTest test = suite.tests().get(i);
            String stem = (test.sample() ? "data/sample/" : "data/secret/") + suite.stem(i);
            zip.add(stem + ".in", test.input());
            zip.add(stem + ".ans", test.output());
        }
        for (Solution solution : bundle.posed().parts().solutions()) {
            byte[] source = Unmarked.file(solution.file()).read(InputStream::readAllBytes);
            zip.add("submissions/" + solution.path(), source);
        }
        addProgram("input_validators/cairn/", "validate");
    }

    /** The name of the enclosing folder and of its zip, which may hold only lower-case letters and digits. */
    static String shortName(String id) {
        return id.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    }

    /** Adds the setter's own program, or else cairn as the checker. */
    void addChecker(String folder) throws IOException {
        CheckerProgram program = bundle.posed().parts().checkerProgram().orElse(null);
        if (program == null) {
            addProgram(folder, "check");
            return;
        }
        for (Map.Entry<String, Path> file : program.files().entrySet()) {
            if (file.getKey().equals("build") || file.getKey().equals("run")) {
                zip.addScript(folder + file.getKey(), Files.readString(file.getValue()));
            } else {
                zip.add(folder + file.getKey(), Files.readAllBytes(file.getValue()));
            }
        }
        if (!program.kattis()) {
            TestlibAdapter.addTo(zip, folder, program);
        }
    }

    /** Adds cairn itself, behind the scripts by which these judges build and run a program. */
    void addProgram(String folder, String command) throws IOException {
        StringBuilder arguments = new StringBuilder(
                command + " " + Markup.shellWord(bundle.posed().id()) + " --protocol kattis");
        arguments.append(" --profile ").append(Markup.shellWord(bundle.limits().name()));
        if (bundle.posed().adjusted()) {
            Bounds.of(bundle.limits())
                    .forEach((name, range) ->
                            arguments.append(" --limit ").append(Markup.shellWord(name + "=" + range)));
        }
        zip.add(folder + "cairn.jar", jar);
        for (int i = 1; i <= bundle.plugins().size(); i++) {
            zip.add(
                    folder + "plugin" + i + ".jar",
                    ValidatorJar.of(bundle.plugins().get(i - 1)));
            arguments.append(" --plugin \"$here/plugin" + i + ".jar\"");
        }
        zip.add(folder + "README", OwnCode.resource("cairn/export/validator-readme.txt"));
        zip.addScript(folder + "build", "#!/bin/sh\n# There is nothing to build: run needs only Java 17 or later.\n");
        // Judges cap a validator's address space, and by default Java reserves gigabytes of it.
        zip.addScript(folder + "run", """
                #!/bin/sh
                here=$(dirname -- "$0")
                exec java -XX:+UseSerialGC -Xmx256m -XX:CompressedClassSpaceSize=64m -XX:ReservedCodeCacheSize=32m \\
                  -XX:-UsePerfData -jar "$here/cairn.jar" \\
                """ + "  " + arguments + " \"$@\"\n");
    }

    /** Adds the keys of {@code problem.yaml} that every version spells alike, some of them to {@code limits}. */
    Yaml withCommonKeys(Yaml yaml, Yaml limits) {
        Credits credits = bundle.credits();
        String identity = "cairn " + bundle.posed().id() + " " + bundle.limits().name() + " " + bundle.limits();
        long answerMib = bundle.suite().tests().stream()
                        .mapToLong(test -> test.output().bytes() >> 20)
                        .max()
                        .orElse(0)
                + 1;
        limits.with("memory", bundle.resources().memoryMib());
        if (answerMib > 4) {
            limits.with("output", 2 * answerMib);
        }
        return yaml.with(
                        "uuid", UUID.nameUUIDFromBytes(identity.getBytes(UTF_8)).toString())
                .withOptional("source", bundle.posed().problem().source())
                .withOptional("license", credits.license())
                .withOptional("rights_owner", credits.rightsOwner())
                .with("limits", limits);
    }

    /** Adds the legacy format's {@code problem.yaml}, and the checker where it says. */
    void addLegacyYaml() throws IOException {
        Yaml yaml = new Yaml()
                .with("name", title)
                .withOptional("author", bundle.credits().author());
        withCommonKeys(yaml, new Yaml());
        if (bundle.hasOwnChecker()) {
            addChecker("output_validators/cairn/");
            yaml.with("validation", "custom");
        } else {
            yaml.with("validator_flags", "case_sensitive");
        }
        zip.add("problem.yaml", yaml.text());
    }
}
