<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>gallop</groupId>
  <artifactId>gallop-parent</artifactId>
  <version>1.0.0</version>
  <packaging>pom</packaging>
  <name>Gallop</name>
  <description>A competitive-programming kit for Java</description>

  <modules>
    <module>library</module>
    <module>judge</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- The top of the checkout is a problem folder, so its build output is hidden. -->
    <output.folder>.build</output.folder>
    <!-- The newest releases of these three that run on Java 17. -->
    <checkstyle.version>12.3.1</checkstyle.version>
    <error-prone.version>2.42.0</error-prone.version>
    <formatter.version>1.28.0</formatter.version>
    <error-prone.options/>
    <!-- For the tests' JVMs, as .mvn/jvm.config has it for Maven's. They mostly run javac once and
         wait, and the optimising JIT would take a core from the processes that they wait for. -->
    <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <directory>${project.basedir}/${output.folder}</directory>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.4.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
          <configuration>
            <compilerArgs>
              <!-- String concatenation through invokedynamic costs tens of ms at every start. -->
              <arg>-XDstringConcat=inline</arg>
              <arg>-Xlint:-options</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.5</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- On unless build.sh is building the harness for use, with -Dquick. -->
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <pluginManagement>
          <plugins>
            <plugin>
              <artifactId>maven-compiler-plugin</artifactId>
              <executions>
                <execution>
                  <id>default-compile</id>
                  <configuration>
                    <compilerArgs>
                      <arg>-XDstringConcat=inline</arg>
                      <arg>-Xlint:all,-options</arg>
                      <arg>-Werror</arg>
                      <arg>-XDcompilePolicy=simple</arg>
                      <arg>--should-stop=ifError=FLOW</arg>
                      <arg>-Xplugin:ErrorProne ${error-prone.options}</arg>
                    </compilerArgs>
                    <annotationProcessorPaths>
                      <path>
                        <groupId>com.google.errorprone</groupId>
                        <artifactId>error_prone_core</artifactId>
                        <version>${error-prone.version}</version>
                      </path>
                    </annotationProcessorPaths>
                  </configuration>
                </execution>
              </executions>
            </plugin>
          </plugins>
        </pluginManagement>
        <plugins>
          <!-- Both linters run once, from the top, over every Java file but the fixtures. -->
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.5.0</version>
            <inherited>false</inherited>
            <configuration>
              <java>
                <includes>
                  <include>Main.java</include>
                  <include>tests/*.java</include>
                  <include>example/*.java</include>
                  <include>problems/**/*.java</include>
                  <include>library/examples/*.java</include>
                  <include>library/src/**/*.java</include>
                  <include>judge/*/src/**/*.java</include>
                </includes>
                <googleJavaFormat>
                  <version>${formatter.version}</version>
                </googleJavaFormat>
              </java>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-checkstyle-plugin</artifactId>
            <version>3.6.0</version>
            <inherited>false</inherited>
            <configuration>
              <configLocation>.ci/checkstyle.xml</configLocation>
              <sourceDirectories>
                <sourceDirectory>${project.basedir}</sourceDirectory>
              </sourceDirectories>
              <includes>Main.java,tests/*.java,example/*.java,problems/**/*.java,library/examples/*.java,library/src/**/*.java,judge/*/src/**/*.java</includes>
              <consoleOutput>true</consoleOutput>
            </configuration>
            <dependencies>
              <dependency>
                <groupId>com.puppycrawl.tools</groupId>
                <artifactId>checkstyle</artifactId>
                <version>${checkstyle.version}</version>
              </dependency>
            </dependencies>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
