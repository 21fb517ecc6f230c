package gallop.problem;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CasesTest {
  @TempDir Path temp;

  private Cases find(String... files) throws IOException {
    Folder folder = new Folder(temp);
    for (String file : files) {
      folder.with(file, "");
    }
    return Cases.find(temp);
  }

  @Test
  void namesComeInNaturalOrder() throws IOException {
    Cases cases =
        find(
            "10.in",
            "2.in",
            "b/a10.in",
            "b/a9.in",
            "002x.in",
            "99999999999999999999.in",
            ".hidden.in",
            "Reference.java");
    assertEquals(
        List.of("2", "002x", "10", "99999999999999999999", "b/a9", "b/a10"),
        cases.all().stream().map(Case::name).toList());
  }

  @Test
  void whatIsLeftOutIsNamed() throws IOException {
    Cases cases = find("1.in", "1.ans", "1.out", "2.ans.txt", "3.ans", "notes.txt");
    assertEquals(
        List.of(new Case("1", temp.resolve("1.in"), Optional.of(temp.resolve("1.ans")))),
        cases.all());
    assertEquals(3, cases.warnings().size(), cases::toString);
  }

  @Test
  void aLoopOfLinksIsHarmlessAndABrokenLinkIsNot() throws IOException {
    Files.createSymbolicLink(temp.resolve("loop"), temp);
    assertEquals(1, find("1.in").all().size());
    Files.createSymbolicLink(temp.resolve("2.in"), temp.resolve("gone"));
    assertThrows(SetupException.class, this::find);
  }

  @Test
  void twoFilesForOneCaseAreAnError() {
    assertThrows(SetupException.class, () -> find("a-1.in", "a.in1"));
  }

  @ParameterizedTest
  @CsvSource({
    "01/ADDUP.INP, 01/ADDUP.OUT, 01/ADDUP",
    "input0.txt, output0.txt, 0",
    "in/01.txt, out/01.txt, 01",
    "tests/01, tests/01.a, tests/01",
    "input/input00.txt, output/output00.txt, 00",
    "sum.in.2, sum.out.2, sum.2",
    "big_input.txt, big_expected.txt, big",
    "input.txt, output.txt, case",
    "input1.in, output1.out, input1"
  })
  void otherToolsNamesPairByOneRule(String input, String answer, String name) throws IOException {
    Cases cases = find(input, answer, "Input.cpp", "Output.cpp", "notes.txt");
    assertEquals(
        new Cases(
            List.of(new Case(name, temp.resolve(input), Optional.of(temp.resolve(answer)))),
            List.of()),
        cases);
  }

  @Test
  void aCaseStaysACaseWhateverIsAddedBesideIt() throws IOException {
    List<Case> first = find("input1.txt", "output1.txt", "input.txt", "output.txt").all();
    assertEquals(2, first.size());
    for (String added : List.of("2.ans", "2.in", "1.in", "1.ans", "case.in", "stress/3fa9c1.in")) {
      assertTrue(find(added).all().containsAll(first), added);
    }
  }

  @Test
  void anInputWhoseAnswerIsInDoubtIsACaseWithNone() throws IOException {
    Cases cases = find("1.in", "1.output", "2.in.txt", "input3.txt", "output3.txt", "answer3.txt");
    assertEquals(
        List.of("1", "2.in.txt", "input3.txt"), cases.all().stream().map(Case::name).toList());
    assertEquals(List.of(), cases.all().stream().flatMap(next -> next.answer().stream()).toList());
    assertEquals(
        Optional.of(temp.resolve("1.output")), Cases.findInPackage(temp, true).named("1").answer());
  }

  @Test
  void aNewCaseNeverTakesANameThatAnotherSpellingHas() throws IOException {
    find("case.in2", "case.ans2", "case-3.In", "case-4.Out");
    CaseWriter writer = new CaseWriter(temp);
    for (String name : List.of("case", "case-5")) {
      assertEquals(name, writer.save("case", Content.of(name), Optional.empty()).name());
    }
    assertEquals(4, find().all().size());
  }
}
