package cairn.judge.students;

import static java.util.Objects.requireNonNull;

import cairn.exec.source.Source;
import cairn.exec.source.SourceDependencies;
import cairn.exec.source.SourceNames;
import cairn.judge.students.Submission.Status;
import cairn.problem.Expectation;
import cairn.problem.Solution;
import cairn.support.cache.Fingerprint;
import cairn.support.io.DataFile;
import cairn.support.message.UsageException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Finds the program for each problem among one student's files. */
final class ProgramFinder {
    /** Of more programs than this, none is searched for the others as its parts, since that takes quadratic time. */
    private static final int MAX_COMPARED = 50;

    private final Layout.Found student;
    private final Roster.Options options;
    private final StudentFiles files;

    /** The files that are not judged, by their paths. */
    private final Map<String, Skipped> skipped = new TreeMap<>();

    private ProgramFinder(Layout.Found student, Roster.Options options, StudentFiles files) {
        this.student = student;
        this.options = options;
        this.files = files;
    }

    static Student.Work read(Layout.Found student, Roster.Options options) {
        try (StudentFiles files = new StudentFiles(student, options, path -> true)) {
            return new ProgramFinder(student, options, files).findAll();
        } catch (UsageException | UncheckedIOException unreadable) {
            String reason = String.valueOf(unreadable.getMessage());
            return new Student.Work(
                    Collections.nCopies(options.problems().size(), Submission.none(Status.UNUSABLE, "", reason)),
                    List.of(new Skipped(student.path(), Skipped.Kind.PROGRAM, reason)));
        }
    }

    private Student.Work findAll() {
        files.left().forEach(file -> skipped.put(file.path(), file.skipped()));
        List<String> sources = new ArrayList<>();
        files.copies().forEach((path, file) -> {
            if (FileKinds.isSource(path)) {
                sources.add(path);
            } else if (!student.isSingleFile()) {
                skipped.put(path, Skipped.notASource(file));
            }
        });
        List<String> unnamed = sources.stream()
                .filter(path -> options.problemOf(path).isEmpty())
                .toList();
        unnamed.forEach(path -> skip(path, Skipped.Kind.AUXILIARY, "neither it nor its folder is named for a problem"));
        List<Submission> submissions = new ArrayList<>();
        for (Assignment problem : options.problems()) {
            List<String> own =
                    sources.stream().filter(path -> isFor(problem, path)).toList();
            submissions.add(own.isEmpty() ? missing(problem, unnamed) : choose(problem, own));
        }
        return new Student.Work(submissions, listSkipped(submissions));
    }

    /** A file that could be a program leaves the marking incomplete only if it is the cause of a missing mark. */
    private List<Skipped> listSkipped(List<Submission> submissions) {
        if (skipped.isEmpty() && files.copies().isEmpty()) {
            return List.of(new Skipped(student.path(), Skipped.Kind.EMPTY_FOLDER, "the folder is empty"));
        }
        boolean isIncomplete =
                submissions.stream().anyMatch(each -> each.status().isIncomplete());
        return skipped.values().stream()
                .map(file -> file.program() && !isIncomplete
                        ? new Skipped(file.file(), Skipped.Kind.AUXILIARY, file.reason())
                        : file)
                .toList();
    }

    private boolean isFor(Assignment problem, String path) {
        return options.problemOf(path)
                .filter(owner -> owner.names().equals(problem.names()))
                .isPresent();
    }

    private Submission missing(Assignment problem, List<String> unnamed) {
        for (Map.Entry<String, Skipped> file : skipped.entrySet()) {
            String path = file.getKey();
            boolean mayHoldAny = options.problemOf(path).isEmpty()
                    && !FileKinds.isSource(path)
                    && !FileKinds.isSource(FileKinds.stem(path));
            if (file.getValue().program()
                    && (isFor(problem, path) || isFor(problem, FileKinds.stem(path)) || mayHoldAny)) {
                String reason = (student.isSingleFile() ? "" : path + ": ")
                        + file.getValue().reason();
                return Submission.none(Status.UNUSABLE, file.getValue().file(), reason);
            }
        }
        List<String> misnamed = unnamed.stream()
                .filter(path -> !isSideWork(path) && skipped.containsKey(path))
                .toList();
        if (!misnamed.isEmpty()) {
            return Submission.none(
                    Status.MISNAMED, fileOf(misnamed.get(0)).name(), "no problem has the name of " + list(misnamed));
        }
        boolean isDocument = student.isSingleFile() && !skipped.isEmpty();
        String lack = files.copies().isEmpty()
                ? "the folder holds no program"
                : "there is no program for " + problem.names().get(0);
        return Submission.none(
                Status.NOT_HANDED_IN,
                "",
                isDocument ? skipped.values().iterator().next().reason() : lack);
    }

    private Submission choose(Assignment problem, List<String> sources) {
        List<String> left = new ArrayList<>(sources);
        narrow(
                left,
                path -> options.isMain(student.name() + "/" + path)
                        || options.isMain(fileOf(path).name()),
                "--main names another file");
        narrow(left, path -> !isSideWork(path), "it is a unit test or a backup");
        narrow(left, this::canStart, "it is no program by itself");
        narrow(left, path -> canStart(path) || stemOf(path).equalsIgnoreCase("main"), "it is no program by itself");
        narrow(
                left,
                path -> !stemOf(path).matches("(?i)tests?\\d*")
                        && !SourceNames.isUnitTest(sourceOf(path).text()),
                "it is a test");
        if (left.size() > 1 && left.size() <= MAX_COMPARED) {
            Map<Path, Source> programs = new LinkedHashMap<>();
            left.forEach(path -> programs.put(files.pathOf(path), sourceOf(path)));
            Map<Path, Source> parts = SourceDependencies.parts(programs);
            narrow(
                    left,
                    path -> !isPart(problem, path, parts.get(files.pathOf(path))),
                    "it is a part of another program");
        }
        String named = "another program is named for the problem";
        narrow(left, path -> Assignment.of(path, List.of(problem)).isPresent(), named);
        narrow(left, path -> problem.isNamed(stemOf(path)), named);
        narrow(left, path -> problem.names().get(0).equalsIgnoreCase(stemOf(path)), named);
        narrow(
                left,
                path -> options.problems().size() > 1 && isInPlace(problem, path),
                "another program lies where the contest expects it");
        Set<String> contents = new HashSet<>();
        narrow(
                left,
                path -> left.size() > MAX_COMPARED || contents.add(contentOf(sourceOf(path))),
                "it is a copy of another program");
        if (left.size() > 1) {
            left.forEach(path -> skip(path, Skipped.Kind.PROGRAM, "it is one of several programs"));
            String hint = options.problems().size() == 1 && left.size() > 2
                    ? ", or name " + student.path() + " if it holds several students"
                    : "";
            return Submission.none(
                    Status.AMBIGUOUS,
                    "",
                    "there are several programs, " + list(left) + "; choose one with --main FILE" + hint);
        }
        return ready(problem, left.get(0));
    }

    /** A script that tries out {@code solution.py} imports it too, so such a file is a part only of a main file. */
    private boolean isPart(Assignment problem, String path, @Nullable Source user) {
        boolean isSolution = stemOf(path).matches("(?i)main|solution") || problem.isNamed(stemOf(path));
        return user != null && (!isSolution || user.file().baseName().matches("(?i)_*main_*[.].*"));
    }

    /** True for {@code add.cpp} and for {@code add/add.cpp}, as opposed to a copy in some other folder. */
    private static boolean isInPlace(Assignment problem, String path) {
        return Stream.of(FileKinds.stem(path).split("/")).allMatch(problem::isNamed);
    }

    /** Keeps the candidates that pass a test, unless none does. */
    private void narrow(List<String> candidates, Predicate<String> test, String otherwise) {
        if (candidates.size() > 1) {
            Set<String> kept = candidates.stream().filter(test).collect(Collectors.toSet());
            if (!kept.isEmpty()) {
                candidates.stream()
                        .filter(path -> !kept.contains(path))
                        .forEach(path -> skip(path, Skipped.Kind.AUXILIARY, otherwise));
                candidates.retainAll(kept);
            }
        }
    }

    /** Two programs with the same bytes in all of their sources have the same content. */
    private static String contentOf(Source program) {
        return Stream.concat(
                        Stream.of(program),
                        SourceDependencies.of(program).values().stream().map(program::withFile))
                .map(source -> source.language().id() + Fingerprint.of(source.bytes()))
                .collect(Collectors.joining());
    }

    private Submission ready(Assignment problem, String main) {
        DataFile file = fileOf(main);
        Set<String> needed = files.copies().keySet().stream()
                .filter(path ->
                        FileKinds.isHeader(path) || options.problemOf(path).isEmpty() || isFor(problem, path))
                .collect(Collectors.toSet());

        Collection<Path> parts;
        try {
            sourceOf(main).requireUsable();
            parts = needed.size() > 1 ? SourceDependencies.of(sourceOf(main)).values() : List.of();
        } catch (UsageException unusable) {
            skip(main, Skipped.Kind.PROGRAM, String.valueOf(unusable.getMessage()));
            return Submission.none(Status.UNUSABLE, file.name(), String.valueOf(unusable.getMessage()));
        }
        needed.stream()
                .filter(path -> parts.contains(Uncheck.get(files.pathOf(path)::toRealPath)))
                .forEach(path -> skip(path, Skipped.Kind.AUXILIARY, "it is a part of " + file.baseName()));
        List<String> notes = files.left().stream()
                .filter(other -> other.skipped().program() && isFor(problem, other.path()))
                .limit(3)
                .map(other ->
                        other.path() + " did not count: " + other.skipped().reason())
                .toList();
        return new Submission(Status.READY, file.name(), main, notes, staging(student, options, needed, main));
    }

    /** The result holds no finder, so that it keeps only names in memory. */
    private static Supplier<Submission.Staged> staging(
            Layout.Found student, Roster.Options options, Set<String> needed, String main) {
        return () -> {
            StudentFiles copy = new StudentFiles(student, options, needed::contains);
            DataFile file = copy.copies().get(main);
            if (file == null) {
                copy.close();
                throw new UsageException(main + " of " + student.name() + " can no longer be read");
            }
            return new Submission.Staged(
                    new Solution(Expectation.ACCEPTED, null, file, copy.accessOf(main), false), copy::close);
        };
    }

    private boolean canStart(String path) {
        return SourceNames.canStart(sourceOf(path).text(), sourceOf(path).syntax());
    }

    private boolean isSideWork(String path) {
        return options.isInSideFolder(path) || (FileKinds.isSideFile(stemOf(path)) && !options.isProblem(stemOf(path)));
    }

    private void skip(String path, Skipped.Kind kind, String reason) {
        skipped.put(path, new Skipped(fileOf(path).name(), kind, reason));
    }

    private DataFile fileOf(String path) {
        return requireNonNull(files.copies().get(path));
    }

    private String stemOf(String path) {
        return FileKinds.stem(fileOf(path).baseName());
    }

    private Source sourceOf(String path) {
        return Source.of(fileOf(path), files.accessOf(path));
    }

    private static String list(List<String> paths) {
        List<String> shown = new ArrayList<>(paths.subList(0, Math.min(4, paths.size())));
        if (paths.size() > shown.size()) {
            shown.add(paths.size() - shown.size() + " more");
        }
        String last = shown.remove(shown.size() - 1);
        return shown.isEmpty() ? last : String.join(", ", shown) + " and " + last;
    }
}
