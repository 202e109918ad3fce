// Starts the scene again when something touches this node.
// If the project has a Hazard of its own, empty this file: an export keeps a changed file.
import { _decorator, BoxCollider2D, Component, Contact2DType, director } from 'cc';

const { ccclass, property } = _decorator;

@ccclass('Hazard')
export class Hazard extends Component {
  @property({ tooltip: 'The scene to load' })
  sceneName = 'main';

  onEnable(): void {
    this.node.getComponent(BoxCollider2D)?.on(Contact2DType.BEGIN_CONTACT, this.restart);
  }

  onDisable(): void {
    this.node.getComponent(BoxCollider2D)?.off(Contact2DType.BEGIN_CONTACT, this.restart);
  }

  private readonly restart = (): void => {
    director.loadScene(this.sceneName);
  };
}
