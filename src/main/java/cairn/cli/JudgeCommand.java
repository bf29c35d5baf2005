package cairn.cli;

import cairn.api.Expected;
import cairn.judge.Judge;
import cairn.judge.Language;
import cairn.judge.Rules;
import cairn.judge.Source;
import cairn.suite.DataFile;
import cairn.suite.Folders;
import cairn.suite.Task;
import cairn.suite.TestFiles;
import cairn.suite.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

final class JudgeCommand implements Command {
    @Override
    public Help help() {
        return new Help(
                "PROBLEM [SOURCE...]",
                "compile and run solutions on the tests; with none, the bundled ones",
                "bzoj1022 john.cpp --file-io 1022");
    }

    @Override
    public List<Flag> flags() {
        return RunOptions.after(Flag.TESTS, Flag.ADD, Flag.KEEP_GOING);
    }

    @Override
    public int run(Call call) throws IOException {
        List<String> arguments = call.arguments(1, Integer.MAX_VALUE);
        String id = call.catalogue().find(arguments.get(0)).id();
        if (call.has(Flag.TESTS) && call.has(Flag.ADD)) {
            throw new UsageException("--add joins the built suite; with --tests, give --tests again instead");
        }
        try (TestFiles files = ForeignTests.find(call.values(Flag.TESTS), id)) {
            Task<?> task = ForeignTests.task(call, id, files);
            Map<Source, Expected> sources = sources(task, arguments.subList(1, arguments.size()));
            List<TestFiles.Pair> tests =
                    call.has(Flag.TESTS) ? files.pairs() : Suites.of(call, task).pairs();
            Rules rules = RunOptions.rules(call, task.limits());
            sources.keySet().forEach(Source::requireUsable);
            JudgeView view = new JudgeView(
                    task, rules, tests.stream().map(TestFiles.Pair::name).toList(), arguments.size() == 1);
            try (Judge<?> judge = new Judge<>(task, tests, rules, call.workers())) {
                judge.notes().forEach(call.terminal::tell);
                for (Map.Entry<Source, Expected> source : sources.entrySet()) {
                    view.add(judge.judge(source.getKey(), call.has(Flag.KEEP_GOING)), source.getValue());
                }
            }
            call.report(view.json(), view.lines(call.terminal));
            return view.allAsExpected() ? Exit.OK : Exit.FAULT;
        }
    }

    private static Map<Source, Expected> sources(Task<?> task, List<String> names) throws IOException {
        Map<Source, Expected> sources = new LinkedHashMap<>();
        for (Path path : Call.paths(names)) {
            List<Path> files = !Files.isDirectory(path)
                    ? List.of(path)
                    : Folders.filesUnder(path).values().stream()
                            .filter(file -> Language.of(file.toString()).isPresent()
                                    && !TestFiles.isLitter(file.getFileName().toString()))
                            .toList();
            if (files.isEmpty()) {
                throw new UsageException("there is no C, C++, Java or Python source in " + path);
            }
            files.forEach(file -> sources.put(Source.of(DataFile.of(file)), Expected.ACCEPTED));
        }
        if (names.isEmpty()) {
            task.entry().solutions().forEach(solution -> sources.put(Source.of(solution), solution.expected()));
        }
        if (sources.isEmpty()) {
            throw new UsageException(task.id() + " has no bundled solutions; name a source file to judge");
        }
        return sources;
    }
}
